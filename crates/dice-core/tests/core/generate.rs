//! Seeded random notation. Much of it is refused, which tests want too.

use dice_core::{DiceRng, Expression, Inputs};

pub(crate) const VARIABLES: [(&str, i64); 3] = [("a", 2), ("b", -1), ("c.d", 5)];

pub(crate) fn inputs() -> Inputs<'static> {
    Inputs::new().variables(&VARIABLES)
}

pub(crate) struct Generator(DiceRng);

/// `count` lines that parse.
pub(crate) fn expressions(seed: u64, count: usize) -> impl Iterator<Item = Expression> {
    let mut generator = Generator::new(seed);
    std::iter::repeat_with(move || generator.line())
        .filter_map(|line| line.parse().ok())
        .take(count)
}

impl Generator {
    pub(crate) fn new(seed: u64) -> Self {
        Self(DiceRng::from_seed(seed))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.next_int(0..bound as i64).unwrap() as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        self.0.shuffle(items);
    }

    /// One of the choices between bars.
    pub(crate) fn pick(&mut self, choices: &'static str) -> &'static str {
        let index = self.below(choices.split('|').count());
        choices.split('|').nth(index).unwrap()
    }

    pub(crate) fn line(&mut self) -> String {
        let mut line = self.pick("||||2x|3 x |1X").to_owned() + &self.compare(2);
        if self.below(6) == 0 {
            line += &(self.pick(";| ; |; 2x").to_owned() + &self.compare(1));
        }
        line + self.pick("||||||;| # note| #[x] = 1")
    }

    fn compare(&mut self, depth: usize) -> String {
        let mut text = self.atom(depth);
        for _ in 0..self.below(3) {
            text += &(self.pick("+|+| + |-| - |&|*|/|//|%|−|×").to_owned() + &self.atom(depth));
        }
        if self.below(8) == 0 {
            text += &(self.pick(">|>=| < |<=|=|==|<>| != |≥").to_owned() + &self.atom(0));
        }
        text
    }

    fn atom(&mut self, depth: usize) -> String {
        let atom = match self.below(if depth == 0 { 7 } else { 12 }) {
            0 | 1 => self.pick("0|1|2|3|7|010|1.5|0.250|@a|@b|@c.d").to_owned(),
            2..=6 => self.dice(),
            7 => format!("({})", self.compare(depth - 1)),
            8 => format!("{}({})", self.pick("floor|ceil|ROUND|abs"), self.compare(depth - 1)),
            9 => format!("{}({})", self.pick("min|max"), self.entries(depth - 1)),
            10 => format!(
                "{{{}}}{}",
                self.entries(depth - 1),
                self.pick("|k|kl2|dh|d1|>3|>=2f<1|k@a|k2=3")
            ),
            _ => format!("({})d({})", self.pick("d3|d2-1|@a|2"), self.pick("d4|d2+1|@c.d")),
        };
        self.pick("||||||||-|+|--|- +").to_owned()
            + &atom
            + self.pick("||||||[fire]| [cold]|[a [b]]")
    }

    fn entries(&mut self, depth: usize) -> String {
        let entries: Vec<String> = (0..2 + self.below(2)).map(|_| self.compare(depth)).collect();
        entries.join(self.pick(",|, "))
    }

    fn dice(&mut self) -> String {
        let mut text = self.pick("||1|2|3|4|5|0|(@a)").to_owned() + self.pick("d|d|d|D|w");
        text += self.pick("4|6|6|8|20|2|1|%|F|{1,1,2,5}|{-2, 0, 3}");
        for _ in 0..self.below(4) {
            text += self.pick("||||| ");
            text += self.pick(
                "r|R|ro2|r1,2|rr|rr<3|r=@a|!|!|x|x2,3|!>3|!!|!!2|e|e>=(@a+1)|!o|xo|!!o|eo1|!p|!!p|min2|min-1|\
                 max3|max@c.d|k|k2|kh1|kl|k@a|d1|dl|dh1|>2|>=3|<4|=1|<>2|>-@b|f1|f<2|s|sa|sd",
            );
        }
        text
    }
}
