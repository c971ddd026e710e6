//! When AKS offered which Kubernetes release.
//!
//! Sources: version lists recorded from Azure between April 2019 and October 2025, the versions that new clusters
//! got until February 2026, and the AKS release calendar. A release reaches the regions over weeks, so a day
//! here is good to about a fortnight. Patches that no list shows, and all rows after February 2026, are estimates.

use jiff::civil::{Date, date};

/// The life of a minor version of Kubernetes 1.
pub struct Minor {
    pub minor: u16,
    /// General availability. From its first patch until then it is a preview.
    pub available: Date,
    /// The first day on which only long-term support, if any, can create it.
    pub retired: Date,
    /// The first day with long-term support, and the first day without.
    pub long_term: Option<(Date, Date)>,
}

const fn minor(minor: u16, available: Date, retired: Date) -> Minor {
    Minor { minor, available, retired, long_term: None }
}

const fn long_term(minor: u16, available: Date, retired: Date, from: Date, until: Date) -> Minor {
    Minor { minor, available, retired, long_term: Some((from, until)) }
}

/// Where a recorded list outlasts the calendar's end of support, the list wins.
#[rustfmt::skip]
pub const MINORS: &[Minor] = &[
    minor(7, date(2017, 10, 1), date(2018, 12, 1)),
    minor(8, date(2017, 10, 1), date(2019, 2, 1)),
    minor(9, date(2018, 1, 1), date(2019, 5, 1)),
    minor(10, date(2018, 6, 1), date(2019, 10, 26)),
    minor(11, date(2018, 9, 1), date(2019, 12, 10)),
    minor(12, date(2019, 1, 15), date(2019, 12, 10)),
    minor(13, date(2019, 4, 22), date(2020, 3, 24)),
    minor(14, date(2019, 8, 5), date(2020, 7, 27)),
    minor(15, date(2019, 12, 2), date(2020, 9, 21)),
    minor(16, date(2020, 3, 23), date(2021, 2, 1)),
    minor(17, date(2020, 7, 20), date(2021, 4, 5)),
    minor(18, date(2020, 9, 21), date(2021, 9, 20)),
    minor(19, date(2020, 11, 30), date(2022, 3, 7)),
    minor(20, date(2021, 3, 29), date(2022, 4, 25)),
    minor(21, date(2021, 7, 19), date(2022, 8, 15)),
    minor(22, date(2021, 12, 13), date(2022, 12, 19)),
    minor(23, date(2022, 4, 11), date(2023, 4, 24)),
    minor(24, date(2022, 7, 31), date(2023, 8, 21)),
    minor(25, date(2022, 12, 5), date(2024, 1, 29)),
    minor(26, date(2023, 4, 10), date(2024, 4, 20)),
    long_term(27, date(2023, 6, 24), date(2024, 9, 16), date(2023, 6, 24), date(2025, 10, 6)),
    long_term(28, date(2023, 11, 13), date(2025, 2, 24), date(2025, 1, 20), date(2026, 3, 1)),
    long_term(29, date(2024, 3, 18), date(2025, 4, 28), date(2025, 3, 17), date(2026, 5, 1)),
    long_term(30, date(2024, 7, 26), date(2025, 10, 6), date(2024, 7, 26), date(2026, 8, 1)),
    long_term(31, date(2024, 11, 25), date(2025, 12, 1), date(2025, 4, 14), date(2026, 12, 1)),
    long_term(32, date(2025, 4, 14), date(2026, 4, 1), date(2025, 4, 14), date(2027, 4, 1)),
    long_term(33, date(2025, 6, 25), date(2026, 8, 1), date(2025, 6, 25), date(2027, 8, 1)),
    long_term(34, date(2025, 11, 24), date(2026, 12, 1), date(2025, 11, 24), date(2027, 12, 1)),
    long_term(35, date(2026, 3, 23), date(2027, 4, 1), date(2026, 3, 23), date(2028, 4, 1)),
    long_term(36, date(2026, 6, 22), date(2027, 7, 1), date(2026, 6, 22), date(2028, 7, 1)),
    long_term(37, date(2026, 10, 26), date(2027, 11, 1), date(2026, 10, 26), date(2028, 11, 1)),
];

/// The day on which patches, as minor and patch, were first on offer.
#[rustfmt::skip]
pub const PATCHES: &[(Date, &[(u16, u16)])] = &[
    (date(2017, 10, 1), &[(7, 7), (7, 9), (8, 1), (8, 2)]),
    (date(2018, 1, 1), &[(7, 12), (8, 7), (9, 1), (9, 2)]),
    (date(2018, 6, 1), &[(7, 16), (8, 11), (9, 6), (10, 3)]),
    (date(2018, 9, 1), &[(8, 15), (9, 10), (10, 7), (11, 2)]),
    (date(2019, 1, 1), &[(9, 11), (10, 12), (11, 5), (12, 4)]),
    (date(2019, 4, 1), &[(10, 13), (11, 8), (11, 9), (12, 6), (12, 7)]),
    (date(2019, 4, 22), &[(13, 5)]),
    (date(2019, 6, 1), &[(12, 8)]),
    (date(2019, 7, 8), &[(11, 10), (13, 7), (14, 3)]),
    (date(2019, 9, 1), &[(13, 10), (14, 6), (15, 3)]),
    (date(2019, 11, 1), &[(13, 11), (13, 12), (14, 7), (14, 8), (15, 5)]),
    (date(2020, 1, 13), &[(15, 7), (16, 4)]),
    (date(2020, 3, 16), &[(15, 10), (16, 7), (17, 3)]),
    (date(2020, 5, 11), &[(15, 11), (16, 9), (17, 5), (18, 2)]),
    (date(2020, 7, 20), &[(15, 12), (16, 10), (16, 13), (17, 7), (17, 9), (18, 4), (18, 6)]),
    (date(2020, 9, 21), &[(16, 15), (17, 11), (18, 8), (19, 0)]),
    (date(2020, 11, 9), &[(17, 13), (18, 10), (19, 3)]),
    (date(2021, 2, 1), &[(17, 16), (18, 14), (19, 6), (19, 7), (20, 2)]),
    (date(2021, 4, 12), &[(18, 17), (19, 9), (20, 5)]),
    (date(2021, 6, 1), &[(18, 19), (19, 11), (20, 7), (21, 1)]),
    (date(2021, 9, 1), &[(19, 13), (20, 9), (21, 2)]),
    (date(2021, 10, 25), &[(22, 1), (22, 2)]),
    (date(2021, 12, 13), &[(20, 13), (21, 7), (22, 4)]),
    (date(2022, 2, 14), &[(20, 15), (21, 9), (22, 6), (23, 3)]),
    (date(2022, 4, 25), &[(23, 5)]),
    (date(2022, 7, 11), &[(21, 14), (22, 11), (23, 8), (24, 0)]),
    (date(2022, 8, 22), &[(24, 3)]),
    (date(2022, 10, 3), &[(22, 15), (23, 12), (24, 6)]),
    (date(2022, 11, 7), &[(25, 2)]),
    (date(2023, 1, 30), &[(23, 15), (24, 9), (25, 4), (25, 5)]),
    (date(2023, 2, 20), &[(26, 0)]),
    (date(2023, 3, 27), &[(24, 10), (25, 6)]),
    (date(2023, 4, 24), &[(26, 3)]),
    (date(2023, 6, 24), &[(27, 1)]),
    (date(2023, 8, 7), &[(24, 15), (25, 11), (26, 6), (27, 3)]),
    (date(2023, 10, 2), &[(28, 0)]),
    (date(2023, 11, 13), &[(25, 15), (26, 10), (27, 7), (28, 3)]),
    (date(2024, 2, 12), &[(26, 12), (27, 9), (28, 5), (29, 0)]),
    (date(2024, 3, 18), &[(29, 2)]),
    (date(2024, 5, 6), &[(27, 13), (28, 9), (29, 4)]),
    (date(2024, 7, 8), &[(27, 14), (28, 10), (29, 5), (30, 0)]),
    (date(2024, 7, 26), &[(27, 15), (28, 11), (29, 6), (30, 2)]),
    (date(2024, 8, 5), &[(27, 16), (28, 12), (29, 7), (30, 3)]),
    (date(2024, 10, 14), &[(28, 13), (28, 14), (29, 8), (29, 9), (30, 5), (31, 1)]),
    (date(2024, 11, 25), &[(28, 15), (29, 10), (30, 6), (31, 2)]),
    (date(2025, 1, 13), &[(27, 101), (29, 11), (30, 7), (31, 3)]),
    (date(2025, 2, 10), &[(28, 100), (29, 12), (29, 13), (30, 9), (31, 5), (32, 0)]),
    (date(2025, 3, 22), &[(27, 102), (29, 14), (30, 10), (31, 6)]),
    (date(2025, 4, 7), &[(29, 15), (30, 11), (31, 7), (32, 3)]),
    (date(2025, 5, 21), &[(27, 103), (28, 101), (30, 12), (31, 8), (32, 4), (33, 0)]),
    (date(2025, 6, 25), &[(31, 9), (32, 5), (33, 1)]),
    (date(2025, 8, 4), &[(30, 14), (31, 10), (32, 6), (33, 2)]),
    (date(2025, 9, 22), &[(31, 11), (32, 7), (33, 3)]),
    (date(2025, 10, 6), &[(28, 102), (29, 100), (30, 100)]),
    (date(2025, 11, 5), &[(31, 13), (32, 9), (33, 5), (34, 0), (34, 1)]),
    (date(2026, 2, 2), &[(31, 100), (32, 10), (33, 6), (34, 2)]),
    (date(2026, 3, 2), &[(32, 11), (33, 7), (34, 3), (35, 0)]),
    (date(2026, 5, 18), &[(32, 100), (33, 11), (34, 7), (35, 4), (36, 0)]),
    (date(2026, 8, 3), &[(33, 13), (34, 9), (35, 6), (36, 2)]),
    (date(2026, 9, 21), &[(37, 0)]),
];

/// The day from which a cluster that names no version gets this minor.
#[rustfmt::skip]
pub const DEFAULT_MINOR: &[(Date, u16)] = &[
    (date(2017, 10, 1), 7),  (date(2018, 6, 1), 9),    (date(2019, 3, 1), 11),  (date(2019, 6, 1), 12),
    (date(2019, 9, 1), 13),  (date(2019, 12, 10), 14), (date(2020, 3, 23), 15), (date(2020, 7, 27), 16),
    (date(2020, 9, 21), 17), (date(2020, 12, 7), 18),  (date(2021, 4, 12), 19), (date(2021, 8, 2), 20),
    (date(2022, 1, 3), 21),  (date(2022, 4, 25), 22),  (date(2022, 8, 22), 23), (date(2023, 1, 9), 24),
    (date(2023, 4, 24), 25), (date(2023, 8, 21), 26),  (date(2023, 11, 13), 27), (date(2024, 3, 25), 28),
    (date(2024, 7, 26), 29), (date(2024, 11, 25), 30), (date(2025, 4, 14), 31), (date(2025, 6, 25), 32),
    (date(2025, 11, 24), 33), (date(2026, 3, 23), 34), (date(2026, 6, 22), 35), (date(2026, 10, 26), 36),
];

/// The last recorded list. Later patches are not known, so none is refused.
pub const LAST_RECORDED: Date = date(2025, 10, 11);

/// Until this day AKS listed only the two newest patches of a minor.
pub const EVERY_PATCH_LISTED: Date = date(2024, 7, 8);

/// From this minor on AKS has shipped every patch, so `PATCHES` names only the newest of each day.
pub const FIRST_GAPLESS_MINOR: u16 = 30;

/// AKS numbers its own long-term patches from here.
pub const FIRST_LONG_TERM_PATCH: u16 = 100;
