//! .NET's date and time formats, in the invariant culture and in UTC.

use jiff::civil::DateTime;

/// `None` if .NET would refuse the format.
pub(super) fn format_date(time: DateTime, format: &str) -> Option<String> {
    let mut rest = if format.chars().count() > 1 { format } else { standard(format)? }.chars().peekable();
    let mut text = String::new();
    while let Some(letter) = rest.next() {
        match letter {
            '\'' | '"' => text.extend(rest.by_ref().take_while(|c| *c != letter)),
            '\\' => text.push(rest.next()?),
            '%' => {}
            _ => {
                let count = 1 + std::iter::from_fn(|| rest.next_if_eq(&letter)).count();
                text.push_str(&field(time, letter, count)?);
            }
        }
    }
    Some(text)
}

fn standard(letter: &str) -> Option<&'static str> {
    Some(match letter {
        "d" => "MM/dd/yyyy",
        "D" => "dddd, dd MMMM yyyy",
        "f" => "dddd, dd MMMM yyyy HH:mm",
        "F" | "U" => "dddd, dd MMMM yyyy HH:mm:ss",
        "g" => "MM/dd/yyyy HH:mm",
        "G" | "" => "MM/dd/yyyy HH:mm:ss",
        "m" | "M" => "MMMM dd",
        "o" | "O" => "yyyy-MM-ddTHH:mm:ss.fffffffzzz",
        "r" | "R" => "ddd, dd MMM yyyy HH:mm:ss 'GMT'",
        "s" => "yyyy-MM-ddTHH:mm:ss",
        "t" => "HH:mm",
        "T" => "HH:mm:ss",
        "u" => "yyyy-MM-dd HH:mm:ssZ",
        "y" | "Y" => "yyyy MMMM",
        _ => return None,
    })
}

/// What a run of `count` equal letters stands for.
fn field(time: DateTime, letter: char, count: usize) -> Option<String> {
    let number = |value: i8| format!("{value:0width$}", width = count.min(2));
    let named = |format: &str| time.strftime(format).to_string();
    let fraction = || format!("{:09}", time.subsec_nanosecond())[..7].get(..count).map(str::to_owned);
    Some(match (letter, count) {
        ('y', 1 | 2) => number((time.year() % 100) as i8),
        ('y', _) => format!("{:0width$}", time.year(), width = count.min(9)),
        ('M', 1 | 2) => number(time.month()),
        ('M', 3) => named("%b"),
        ('M', _) => named("%B"),
        ('d', 1 | 2) => number(time.day()),
        ('d', 3) => named("%a"),
        ('d', _) => named("%A"),
        ('H', _) => number(time.hour()),
        ('h', _) => number((time.hour() + 11) % 12 + 1),
        ('m', _) => number(time.minute()),
        ('s', _) => number(time.second()),
        ('f', _) => fraction()?,
        ('F', _) => fraction()?.trim_end_matches('0').into(),
        ('t', _) => named("%p")[..count.min(2)].into(),
        ('z', 1) => "+0".into(),
        ('z', 2) => "+00".into(),
        ('z' | 'K', _) => "+00:00".into(),
        _ => letter.to_string().repeat(count),
    })
}
