//! Time zones as people type and read them.

use unicode_normalization::UnicodeNormalization;

use super::time::{DAY, Timestamp};
use super::zone::Zone;

const MOST_SUGGESTED: usize = 3;
const LEAST_LIKENESS: f64 = 0.7;
/// The database's own names for whole hours, in which the sign is the wrong way round.
const FIXED: &str = "Etc/GMT";

/// Words that the database lacks, or takes for a zone without summer time. One that stands in
/// several rows is ambiguous.
const ALIASES: [(&str, &str); 24] = [
    ("UTC", "utc gmt z zulu universal greenwich"),
    ("America/New_York", "et est edt eastern washington boston miami atlanta"),
    ("America/Chicago", "ct cst cdt central dallas houston"),
    ("America/Denver", "mt mst mdt mountain"),
    ("America/Los_Angeles", "pt pst pdt pacific la california sanfrancisco seattle"),
    ("America/Sao_Paulo", "brt brasilia riodejaneiro"),
    ("Europe/London", "bst uk england scotland wales britain unitedkingdom"),
    ("Europe/Berlin", "cet cest centraleuropean germany"),
    ("Europe/Paris", "france"),
    ("Europe/Athens", "eet eest easterneuropean"),
    ("Europe/Moscow", "msk"),
    ("Africa/Accra", "ghana"),
    ("Africa/Lagos", "wat westafrica nigeria abuja"),
    ("Africa/Nairobi", "eat eastafrica kenya"),
    ("Africa/Johannesburg", "sast southafrica capetown"),
    ("Asia/Kolkata", "ist india delhi newdelhi mumbai bangalore bengaluru chennai"),
    ("Europe/Dublin", "ist ireland"),
    ("Asia/Jerusalem", "ist"),
    ("Asia/Bangkok", "ict thailand hanoi"),
    ("Asia/Kuala_Lumpur", "myt malaysia"),
    ("Asia/Manila", "pht philippines"),
    ("Asia/Shanghai", "cst china beijing"),
    ("Asia/Tokyo", "jst"),
    ("Australia/Sydney", "aest aedt"),
];

/// For each offset in minutes that is no whole hour, a place that keeps it all year.
const ODD_OFFSETS: [(i32, &str); 8] = [
    (-570, "Pacific/Marquesas"),
    (210, "Asia/Tehran"),
    (270, "Asia/Kabul"),
    (330, "Asia/Kolkata"),
    (345, "Asia/Kathmandu"),
    (390, "Asia/Yangon"),
    (525, "Australia/Eucla"),
    (570, "Australia/Darwin"),
];

impl Zone {
    /// Reads a zone's name, a city or an offset from UTC. Failing that, it gives those that may
    /// have been meant. `now` decides whether two places of one name keep the same time.
    pub fn typed(text: &str, now: Timestamp) -> Result<Zone, Vec<Zone>> {
        let text = text.nfkd().collect::<String>().to_lowercase().replace(['−', '–'], "-");
        if let Some(minutes) = offset(&text) {
            return at_offset(minutes).ok_or_else(Vec::new);
        }
        // "Accra, Ghana", "Eastern Standard Time"
        let place = letters(text.split(',').next().unwrap_or_default());
        let endings = ["timezone", "standardtime", "daylighttime", "summertime", "time"];
        let place = endings.iter().find_map(|it| place.strip_suffix(it)).unwrap_or(&place);
        let aliased = ALIASES.iter().filter(|(_, words)| words.split(' ').any(|it| it == place));
        let mut meant: Vec<Zone> = aliased.filter_map(|(name, _)| Zone::named(name)).collect();
        if meant.is_empty() {
            meant.extend(Zone::named(text.trim()));
        }
        if meant.is_empty() {
            meant.extend(
                spellings().filter(|(it, _)| it == place).filter_map(|it| Zone::named(&it.1)),
            );
        }
        match meant.first() {
            Some(first) if meant.iter().all(|it| it.agrees_with(first, now)) => Ok(first.clone()),
            Some(_) => Err(distinct(meant)),
            None => Err(near(place)),
        }
    }

    /// What to show, which can be typed again.
    pub fn label(&self) -> String {
        match self.name().strip_prefix(FIXED).and_then(|hours| hours.parse::<i8>().ok()) {
            Some(hours) if hours != 0 => format!("UTC{:+}", -hours),
            _ => self.name().to_owned(),
        }
    }

    fn agrees_with(&self, other: &Zone, now: Timestamp) -> bool {
        let mut year = (0..52).map(|week| now + week * 7 * DAY);
        year.all(|time| self.seconds_ahead(time) == other.seconds_ahead(time))
    }
}

/// Without accents, which have been split from their letters, and without spaces or signs.
fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_lowercase()
}

/// The minutes east of Greenwich in `utc+7`, `gmt -03:00`, `+0530` or `utc+5.5`.
fn offset(text: &str) -> Option<i32> {
    let text = text.replace(|c: char| c.is_whitespace() || "()".contains(c), "");
    let signed = ["utc", "gmt"].iter().find_map(|it| text.strip_prefix(it)).unwrap_or(&text);
    let (sign, amount) = signed.split_at_checked(1)?;
    let sign = [("+", 1), ("-", -1)].iter().find(|(mark, _)| *mark == sign)?.1;
    let (hours, minutes) = match amount.split_once([':', '.']) {
        Some((hours, "5")) => (hours, "30"),
        Some((hours, "75")) => (hours, "45"),
        Some(parts) => parts,
        None if amount.len() > 2 => amount.split_at_checked(amount.len() - 2)?,
        None => (amount, "0"),
    };
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    (minutes < 60).then(|| sign * (i32::from(hours) * 60 + i32::from(minutes)))
}

fn at_offset(minutes: i32) -> Option<Zone> {
    match (minutes / 60, minutes % 60) {
        (0, 0) => Some(Zone::default()),
        (hours, 0) => Zone::named(&format!("{FIXED}{:+}", -hours)),
        _ => Zone::named(ODD_OFFSETS.iter().find(|(offset, _)| *offset == minutes)?.1),
    }
}

/// The letters of each place's whole name, and of its city alone, with the name. Offsets are left
/// out, since they would lose their sign.
fn spellings() -> impl Iterator<Item = (String, String)> {
    let names = jiff::tz::db().available().map(|name| name.as_str().to_owned());
    names.filter(|name| !name.contains("GMT") && name != "Factory").flat_map(|name| {
        let city = letters(name.rsplit('/').next().unwrap_or_default());
        [(letters(&name), name.clone()), (city, name)]
    })
}

fn near(place: &str) -> Vec<Zone> {
    let aliases = ALIASES.iter().flat_map(|&(name, words)| {
        words.split(' ').map(move |word| (word.to_owned(), name.to_owned()))
    });
    let likeness = |spelling: &str| {
        let begins_so = place.len() >= 4 && spelling.starts_with(place);
        let least = if begins_so { LEAST_LIKENESS } else { 0.0 };
        strsim::normalized_damerau_levenshtein(place, spelling).max(least)
    };
    let mut all: Vec<_> =
        aliases.chain(spellings()).map(|(it, name)| (likeness(&it), name)).collect();
    all.retain(|&(likeness, _)| likeness >= LEAST_LIKENESS);
    all.sort_by(|a, b| b.0.total_cmp(&a.0));
    distinct(all.iter().filter_map(|(_, name)| Zone::named(name)))
}

fn distinct(zones: impl IntoIterator<Item = Zone>) -> Vec<Zone> {
    let mut few = Vec::new();
    for zone in zones {
        if few.len() < MOST_SUGGESTED && !few.contains(&zone) {
            few.push(zone);
        }
    }
    few
}

#[cfg(test)]
mod tests;
