use super::occasion::Day;

/// The days on which Today or a daily puzzle was finished, as runs from a first day to a last.
///
/// Keeping them all lets two devices join their streaks, and makes a wrong date harmless.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streaks(Vec<(Day, Day)>);

impl Streaks {
    /// In order, and with a gap between each and the next.
    pub fn runs(&self) -> &[(Day, Day)] {
        &self.0
    }

    pub fn includes(&self, day: Day) -> bool {
        self.start_of(day).is_some()
    }

    /// A streak lasts until a whole day has been missed.
    pub fn length_on(&self, today: Day) -> u32 {
        let up_to = |day: Day| Some((day - self.start_of(day)?).saturating_add(1));
        up_to(today).or_else(|| up_to(today.checked_sub(1)?)).unwrap_or(0)
    }

    /// Which day of the streak `today` is, or would be.
    pub fn day_number(&self, today: Day) -> u32 {
        self.length_on(today).saturating_add(u32::from(!self.includes(today)))
    }

    pub fn add(&mut self, mut first: Day, mut last: Day) {
        if first > last {
            return;
        }
        self.0.retain(|&(start, end)| {
            let touches = start <= last.saturating_add(1) && first <= end.saturating_add(1);
            if touches {
                (first, last) = (first.min(start), last.max(end));
            }
            !touches
        });
        self.0.insert(self.0.partition_point(|&(start, _)| start < first), (first, last));
    }

    fn start_of(&self, day: Day) -> Option<Day> {
        self.0.iter().find(|(first, last)| (*first..=*last).contains(&day)).map(|&(first, _)| first)
    }
}
