//! Virtual machine sizes, worked out from their names.
//!
//! A name such as `Standard_D4ads_v5` is a series (`D`), a vCPU count, feature letters and a version. Within a
//! series, memory and disks grow with the vCPUs, so a size that Azure adds tomorrow is understood today.
//! The naming is Azure's. The figures of each series come from general knowledge of Azure, and were checked
//! only where a recording or a public error report shows one.

/// What a size offers.
#[derive(Debug, Clone, PartialEq)]
pub struct VmSize {
    /// In Azure's own casing.
    pub name: String,
    /// The quota family, such as `standardDSv3Family`.
    pub family: String,
    pub vcpus: u32,
    pub memory_mib: u64,
    /// Zero without premium storage caching.
    pub cache_gib: u32,
    /// The local disk, be it SCSI or NVMe. Zero where there is none.
    pub temp_gib: u32,
    pub gpus: u32,
    pub arm64: bool,
    /// Boots Hyper-V generation 2 images.
    pub generation2: bool,
}

/// A series with MiB of memory and, up to version 3, GiB of cache and of temp disk, each for one vCPU.
const SERIES: &[(&str, u64, f64, f64)] = &[
    ("A", 2048, 0.0, 10.0),
    ("B", 4096, 0.0, 8.0),
    ("D", 4096, 25.0, 8.0),
    ("DC", 4096, 21.5, 50.0),
    ("E", 8192, 25.0, 16.0),
    ("EC", 8192, 25.0, 16.0),
    ("F", 2048, 16.0, 8.0),
    ("FX", 21504, 0.0, 42.0),
    ("H", 7168, 0.0, 125.0),
    ("HB", 3891, 0.0, 4.0),
    ("HC", 8192, 0.0, 16.0),
    ("HX", 8192, 0.0, 3.0),
    ("L", 8192, 0.0, 10.0),
    ("M", 28672, 99.0, 32.0),
    ("NC", 9557, 57.0, 122.0),
    ("NCC", 8192, 0.0, 20.0),
    ("ND", 19114, 57.0, 122.0),
    ("NG", 2048, 0.0, 24.0),
    ("NP", 17203, 0.0, 73.0),
    ("NV", 9557, 28.0, 57.0),
];

/// Sizes that their names do not describe: name, family, vCPUs, MiB of memory, GiB of cache and of temp disk.
#[rustfmt::skip]
const IRREGULAR: &[(&str, &str, u32, u64, u32, u32)] = &[
    ("A0", "A0_A7", 1, 768, 0, 20),       ("A1", "A0_A7", 1, 1792, 0, 70),
    ("A2", "A0_A7", 2, 3584, 0, 135),     ("A3", "A0_A7", 4, 7168, 0, 285),
    ("A4", "A0_A7", 8, 14336, 0, 605),    ("A5", "A0_A7", 2, 14336, 0, 135),
    ("A6", "A0_A7", 4, 28672, 0, 285),    ("A7", "A0_A7", 8, 57344, 0, 605),
    ("B1ls", "BS", 1, 512, 0, 4),         ("B1s", "BS", 1, 1024, 0, 4),
    ("B1ms", "BS", 1, 2048, 0, 4),        ("B2s", "BS", 2, 4096, 30, 8),
    ("B2ms", "BS", 2, 8192, 30, 16),      ("B4ms", "BS", 4, 16384, 30, 32),
    ("B8ms", "BS", 8, 32768, 30, 64),     ("B12ms", "BS", 12, 49152, 30, 96),
    ("B16ms", "BS", 16, 65536, 30, 128),  ("B20ms", "BS", 20, 81920, 30, 160),
    ("NC4as_T4_v3", "NCASv3_T4", 4, 28672, 0, 176),
    ("NC8as_T4_v3", "NCASv3_T4", 8, 57344, 0, 352),
    ("NC16as_T4_v3", "NCASv3_T4", 16, 112_640, 0, 352),
    ("NC64as_T4_v3", "NCASv3_T4", 64, 450_560, 0, 2816),
];

/// The first two versions of D and G number their sizes: number, vCPUs, MiB of memory.
const NUMBERED_D: &[(u32, u32, u64)] = &[
    (1, 1, 3584),
    (2, 2, 7168),
    (3, 4, 14336),
    (4, 8, 28672),
    (5, 16, 57344),
    (11, 2, 14336),
    (12, 4, 28672),
    (13, 8, 57344),
    (14, 16, 114_688),
    (15, 20, 143_360),
];
const NUMBERED_G: &[(u32, u32, u64)] =
    &[(1, 2, 28672), (2, 4, 57344), (3, 8, 114_688), (4, 16, 229_376), (5, 32, 458_752)];

/// The most vCPUs of any size.
const MOST_VCPUS: u32 = 896;

/// Sizes in common use, for the messages that list what is on offer.
#[rustfmt::skip]
pub const COMMON: &[&str] = &[
    "Standard_A2_v2", "Standard_A4_v2", "Standard_B2ms", "Standard_B2s", "Standard_B4ms",
    "Standard_D2_v2", "Standard_D2_v3", "Standard_D2ads_v5", "Standard_D2as_v5", "Standard_D2ds_v5",
    "Standard_D2s_v3", "Standard_D2s_v5", "Standard_D4ads_v5", "Standard_D4ds_v5", "Standard_D4pds_v5",
    "Standard_D4s_v3", "Standard_D4s_v5", "Standard_D8ds_v5", "Standard_D8s_v3", "Standard_D16ds_v5",
    "Standard_D16s_v3", "Standard_DS2_v2", "Standard_DS3_v2", "Standard_E4ds_v5", "Standard_E4s_v3",
    "Standard_E8ds_v5", "Standard_F4s_v2", "Standard_F8s_v2", "Standard_L8s_v3", "Standard_NC6s_v3",
];

/// The size with this name, whatever its case. `None` if no known series could hold it.
pub fn find(name: &str) -> Option<VmSize> {
    let lower = name.to_ascii_lowercase();
    let short = lower.strip_prefix("standard_")?;
    if let Some(&(known, family, vcpus, memory_mib, cache_gib, temp_gib)) =
        IRREGULAR.iter().find(|row| row.0.eq_ignore_ascii_case(short))
    {
        return Some(VmSize {
            name: format!("Standard_{known}"),
            family: format!("standard{family}Family"),
            vcpus,
            memory_mib,
            cache_gib,
            temp_gib,
            gpus: if known.starts_with('N') { vcpus.div_ceil(16) } else { 0 },
            arm64: false,
            generation2: !known.starts_with('A'),
        });
    }
    let name = Name::parse(short)?;
    match (name.series.as_str(), name.version) {
        ("D" | "DS", 1 | 2) => name.numbered(NUMBERED_D),
        ("G" | "GS", 1) => name.numbered(NUMBERED_G),
        _ => name.regular(),
    }
}

/// A size's name, taken apart.
struct Name {
    series: String,
    number: u32,
    /// The vCPUs left on by a constrained size such as `E8-4s_v3`.
    constrained: Option<u32>,
    features: String,
    /// An accelerator or another qualifier, such as `A100`.
    qualifiers: Vec<String>,
    version: u32,
    promo: bool,
}

impl Name {
    fn parse(short: &str) -> Option<Self> {
        let mut parts = short.split('_');
        let head = parts.next()?;
        let (series, rest) = head.split_at(head.find(|c: char| !c.is_ascii_lowercase())?);
        let (numbers, features) = rest.split_at(rest.find(char::is_alphabetic).unwrap_or(rest.len()));
        let (number, constrained) = match numbers.split_once('-') {
            Some((number, constrained)) => (number, Some(constrained.parse().ok()?)),
            None => (numbers, None),
        };
        let mut name = Name {
            series: series.to_ascii_uppercase(),
            number: number.parse().ok().filter(|number| (1..=MOST_VCPUS).contains(number))?,
            constrained,
            features: features.to_owned(),
            qualifiers: Vec::new(),
            version: 1,
            promo: false,
        };
        for part in parts {
            match part.strip_prefix('v').and_then(|digits| digits.parse().ok()) {
                Some(version) => name.version = version,
                None if part == "promo" => name.promo = true,
                None if part.is_empty() || !part.chars().all(|c| c.is_ascii_alphanumeric()) => return None,
                None => name.qualifiers.push(part.to_ascii_uppercase()),
            }
        }
        let constraint_fits = name.constrained.is_none_or(|vcpus| (1..=name.number.max(16)).contains(&vcpus));
        (constraint_fits && features.chars().all(|c| "abcdefilmnoprstx".contains(c))).then_some(name)
    }

    fn has(&self, feature: char) -> bool {
        self.features.contains(feature)
    }

    fn numbered(&self, table: &[(u32, u32, u64)]) -> Option<VmSize> {
        let &(_, vcpus, memory_mib) = table.iter().find(|row| row.0 == self.number)?;
        let premium = self.series.ends_with('S');
        let cache_per_vcpu = if self.number > 10 { 36 } else { 43 };
        let (cache_gib, temp_gib) =
            if premium { (vcpus * cache_per_vcpu, (memory_mib / 512) as u32) } else { (0, vcpus * 50) };
        Some(VmSize { cache_gib, temp_gib, generation2: premium, ..self.size(vcpus, memory_mib) })
    }

    fn regular(&self) -> Option<VmSize> {
        let &(series, mut memory, cache, temp) = SERIES.iter().find(|row| row.0 == self.series)?;
        let general = matches!(series, "A" | "B" | "D" | "DC" | "E" | "EC" | "F");
        if general {
            memory = match () {
                () if self.has('t') => 512,
                () if self.has('l') => memory / 2,
                () if self.has('m') => memory * 4,
                () => memory,
            };
        }
        let premium = self.has('s');
        let (cache, temp) = match (series, self.version) {
            ("B", _) => (0.0, 0.0),
            ("D" | "E", 4) if self.has('a') && premium => (cache, temp),
            ("D" | "E", 3 | 4) if !premium && (self.version == 3 || self.has('a')) => (0.0, 25.0),
            // From version 4 only sizes with a `d` have a local disk, and from version 6 it is NVMe.
            (_, 4..) if general && !self.has('d') => (0.0, 0.0),
            (_, 4 | 5) if general => (if premium && !self.has('a') { cache } else { 0.0 }, 37.5),
            (_, 6..) if general => (0.0, 55.0),
            _ => (if premium { cache } else { 0.0 }, temp),
        };
        let whole = |per_vcpu: f64| (per_vcpu * f64::from(self.number)) as u32;
        Some(VmSize {
            cache_gib: whole(cache),
            temp_gib: whole(temp),
            generation2: premium || self.version >= 4,
            ..self.size(self.number, memory * u64::from(self.number))
        })
    }

    /// The size without its disks.
    fn size(&self, vcpus: u32, memory_mib: u64) -> VmSize {
        let Name { series, number, features, .. } = self;
        let constrained = self.constrained.map(|vcpus| format!("-{vcpus}")).unwrap_or_default();
        let qualifiers: String = self.qualifiers.iter().map(|part| format!("_{part}")).collect();
        let version = if self.version > 1 { format!("v{}", self.version) } else { String::new() };
        let separator = if version.is_empty() { "" } else { "_" };
        let promo = if self.promo { "_Promo" } else { "" };
        // Older GPU sizes have a card for six vCPUs, those named after their accelerator one for 24.
        let vcpus_per_gpu = if self.qualifiers.is_empty() { 6 } else { 24 };
        VmSize {
            name: format!(
                "Standard_{series}{number}{constrained}{features}{qualifiers}{separator}{version}{promo}"
            ),
            family: format!(
                "standard{series}{}{}{version}Family",
                features.to_uppercase(),
                self.qualifiers.concat()
            ),
            vcpus: self.constrained.unwrap_or(vcpus),
            memory_mib,
            cache_gib: 0,
            temp_gib: 0,
            gpus: if series.starts_with('N') { (vcpus / vcpus_per_gpu).max(1) } else { 0 },
            arm64: self.has('p'),
            generation2: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn sizes_have_their_documented_figures() {
        for (name, family, vcpus, memory_gib, cache, temp) in [
            ("Standard_DS2_v2", "standardDSv2Family", 2, 7, 86, 14),
            ("Standard_D3_v2", "standardDv2Family", 4, 14, 0, 200),
            ("Standard_D4s_v3", "standardDSv3Family", 4, 16, 100, 32),
            ("Standard_D4s_v5", "standardDSv5Family", 4, 16, 0, 0),
            ("Standard_D8ads_v5", "standardDADSv5Family", 8, 32, 0, 300),
            ("Standard_D4lds_v5", "standardDLDSv5Family", 4, 8, 100, 150),
            ("Standard_E8-4s_v3", "standardESv3Family", 4, 64, 200, 128),
            ("Standard_F8s_v2", "standardFSv2Family", 8, 16, 128, 64),
            ("Standard_B2s", "standardBSFamily", 2, 4, 30, 8),
        ] {
            let size = find(name).unwrap();
            let found =
                (size.family.as_str(), size.vcpus, size.memory_mib / 1024, size.cache_gib, size.temp_gib);
            assert_eq!(found, (family, vcpus, memory_gib, cache, temp), "{name}");
        }
    }

    #[test]
    fn a_name_in_any_case_comes_back_in_azures() {
        for name in
            COMMON.iter().chain(&["Standard_NC24ads_A100_v4", "Standard_DS2_v2_Promo", "Standard_D8s_v9"])
        {
            assert_eq!(find(&name.to_lowercase()).unwrap().name, *name);
        }
    }

    #[test]
    fn a_name_outside_every_series_is_no_size() {
        for name in
            ["Standard_Z9_v99", "D2s_v3", "Standard_D", "Standard_D0s_v3", "Standard_DS7_v2", "Standard_D2s_"]
        {
            assert_eq!(find(name), None, "{name}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn whatever_is_found_has_a_vcpu(name in "Standard_[A-Za-z]{0,2}[0-9-]{0,11}\\PC{0,3}(_v[0-9]{1,11})?") {
            prop_assert!(find(&name).is_none_or(|size| size.vcpus > 0));
        }
    }
}
