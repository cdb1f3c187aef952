//! Seeded random rules of small dice, so that every way for them to fall can be tried. Some are refused.

use dice_core::Expression;

use crate::generate::Generator;

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Number,
    Truth,
    Word,
    Pool,
    Symbols,
}

pub(crate) struct Rules {
    random: Generator,
    /// The names that can be used here.
    names: Vec<(String, Sort)>,
    bound: usize,
    /// Dice may explode, and loops may have no last pass.
    has_tails: bool,
    /// Each number that is added to the result has a label, and nothing else gives to it.
    is_labelled: bool,
}

impl Rules {
    pub(crate) fn new(seed: u64, has_tails: bool) -> Self {
        Self {
            random: Generator::new(seed),
            names: Vec::new(),
            bound: 0,
            has_tails,
            is_labelled: false,
        }
    }

    pub(crate) fn labelled(seed: u64) -> Self {
        Self { is_labelled: true, ..Self::new(seed, false) }
    }

    /// `count` rules that parse.
    pub(crate) fn take(mut self, count: usize) -> impl Iterator<Item = Expression> {
        std::iter::repeat_with(move || self.text().parse().ok()).flatten().take(count)
    }

    pub(crate) fn text(&mut self) -> String {
        self.bound = 0;
        match self.random.below(8) {
            _ if self.is_labelled => self.let_in(2, Self::labelled_sum),
            0 => self.let_in(2, Self::word),
            1 => self.construct(2, Self::number),
            2 | 3 => self.a_loop(1),
            _ => self.let_in(2, Self::number),
        }
    }

    fn pick(&mut self, choices: &'static str) -> String {
        self.random.pick(choices).into()
    }

    fn name(&mut self, sorts: &[Sort]) -> Option<String> {
        let names: Vec<_> = self.names.iter().filter(|name| sorts.contains(&name.1)).collect();
        (!names.is_empty()).then(|| names[self.random.below(names.len())].0.clone())
    }

    fn new_name(&mut self, sort: Sort) -> String {
        self.bound += 1;
        self.names.push((format!("@v{}", self.bound), sort));
        format!("@v{}", self.bound)
    }

    /// A number with no dice in it.
    fn fixed(&mut self) -> String {
        match (self.random.below(5), self.name(&[Sort::Number, Sort::Truth, Sort::Pool])) {
            (0 | 1, Some(name)) => name,
            (2, Some(name)) => format!("({name}{})", self.pick("-1|+1|%2|//2|/2")),
            (3, _) if self.name(&[Sort::Pool]).is_some() => {
                format!(
                    "({}({}))",
                    self.pick("highest|lowest|set_size"),
                    self.name(&[Sort::Pool]).unwrap()
                )
            }
            _ => self.pick("1|1|2|2|3|0|@a"),
        }
    }

    fn pool(&mut self) -> String {
        let mut parts = Vec::new();
        for _ in 0..[1, 1, 1, 2][self.random.below(4)] {
            parts.push(match (self.random.below(11), self.name(&[Sort::Pool])) {
                (0..=4, Some(name)) => name,
                (5, _) => format!("({})d2{}", self.fixed(), self.pick("||k2|dl")),
                (6, _) => format!("{{d2, d3/2, {}}}{}", self.fixed(), self.pick("||k2|dh")),
                (9, _) => {
                    self.pick("deal(2, 1..3)|deal(3, 2: 1..2, 4)|deal(d2, -1, 2: 3)|deal(1, 1..2)")
                }
                (10, _) => format!("deal({}, {}: 2, 1..3)", self.fixed(), self.fixed()),
                (7, _) if self.has_tails => {
                    self.pick("2d2!!|2d3e|d2e|2d2ek2|d2!!p|d3edl|{d2!, d3}")
                }
                _ => {
                    self.pick("d3|2d2|2d3|3d2|3d3|3d3k2|3d2dhdl|2dF|2d3r1|2d2eo|d4min2|(d2)d3|0d2")
                }
            });
        }
        parts.join(" + ")
    }

    fn symbols(&mut self) -> String {
        let die =
            self.pick(r#"d{"a", "b"+"a", ""}|2d{""+"a"+"a", "b"}|(d2-1)d{"b", "a"}|d{"b", "a"}|deal(2, 2: "a", "b"+"a", "")"#);
        match (self.random.below(3), self.name(&[Sort::Symbols])) {
            (0, Some(name)) => format!("{name} + {die}"),
            (_, name) => name.unwrap_or(die),
        }
    }

    fn reader(&mut self) -> String {
        match self.random.below(7) {
            0 | 1 => format!("count({} {} {})", self.pool(), self.pick(">=|<|==|!="), self.fixed()),
            2 => format!("count({} == {})", self.symbols(), self.pick(r#""a"|"b""#)),
            3 | 4 => format!(
                "{}({})",
                self.pick("highest|lowest|straight|set_size|set_face"),
                self.pool()
            ),
            _ => {
                let reader = self.pick("sum_highest|sum_lowest|nth_highest|set_size|set_face");
                format!("{reader}({}, {})", self.pool(), self.fixed())
            }
        }
    }

    fn number(&mut self, depth: usize) -> String {
        match self.random.below(if depth == 0 { 7 } else { 13 }) {
            0..=2 => self.fixed(),
            3 if self.has_tails => self.pick("d2!|d3!|(2-d2!)"),
            3 | 4 if self.random.below(4) == 0 => {
                format!("between({}, {})", self.pick("-1|0|1|d2"), self.fixed())
            }
            3 | 4 => self.pick("d2|d3|dF|2d2|between(2, 4)|between(-1, d2)|deal(2, 0..2)"),
            5 | 6 => self.reader(),
            7..=9 => {
                let (a, b) = (self.number(depth - 1), self.number(depth - 1));
                match self.random.below(7) {
                    6 => format!("clamp(({a}), {}, {b})", self.pick("-1|0|0.5|(1-d2)")),
                    0 => format!("{}(({a}), {b})", self.pick("min|max")),
                    _ => format!("({a}){}({b})", self.pick("+|+|+|-|-|*|*|/|%")),
                }
            }
            10 => format!("({})", self.truth(depth - 1)),
            _ => format!("({})", self.construct(depth - 1, Self::number)),
        }
    }

    fn truth(&mut self, depth: usize) -> String {
        match (self.random.below(if depth == 0 { 5 } else { 8 }), self.name(&[Sort::Truth])) {
            (0, Some(name)) => name,
            (1, _) => {
                format!("({}) {} {}", self.word(0), self.pick("==|!="), self.pick(r#""a"|"b""#))
            }
            (2, _) if self.random.below(2) == 0 => {
                format!("chance({}{})", self.number(0), self.pick("*25%|*50%| in 3| in d2+1|/4"))
            }
            (3, _) if self.random.below(3) == 0 => {
                format!("d3 {} {}/2 + @a", self.pick("<=|>|==|<>"), self.fixed())
            }
            (..=4, _) => format!(
                "({}) {} {}",
                self.number(depth.min(1)),
                self.pick(">|>=|<|==|<>"),
                self.number(0)
            ),
            (5, _) => format!("not {}", self.truth(depth - 1)),
            _ => format!(
                "{} {} {}",
                self.truth(depth - 1),
                self.pick("and|or"),
                self.truth(depth - 1)
            ),
        }
    }

    fn word(&mut self, depth: usize) -> String {
        match (self.random.below(4), self.name(&[Sort::Word])) {
            (0 | 1, Some(name)) => name,
            (1..=3, _) if depth > 0 => self.construct(depth - 1, Self::word),
            _ => self.pick(r#""a"|"b"|"c"|d{"b", "a"}|d{"a", "c", "a"}|deal(1, 2: "c", "a")"#),
        }
    }

    /// Labelled numbers that are added, scaled, chosen and repeated.
    fn labelled_sum(&mut self, depth: usize) -> String {
        let label = self.pick("[x]|[y]|[z]");
        match (self.random.below(if depth == 0 { 3 } else { 8 }), self.name(&[Sort::Number])) {
            (0 | 1, Some(name)) => name,
            (..=2, _) => {
                self.pick("d4|2d6|3|2d6k1|highest(2d4)|(d6-3)|between(2, 5)|deal(2, 1..4)") + &label
            }
            (3, _) => {
                format!("({}){}", self.labelled_sum(depth - 1), self.pick("*2|/3|*-1|*0|*(d2+1)"))
            }
            (4 | 5, _) => format!(
                "({}){}({})",
                self.labelled_sum(depth - 1),
                self.pick("+|-"),
                self.labelled_sum(depth - 1)
            ),
            (6, _) => {
                format!("max(({}), {})", self.labelled_sum(depth - 1), self.labelled_sum(depth - 1))
            }
            _ => self.construct(depth - 1, Self::labelled_sum),
        }
    }

    fn construct(&mut self, depth: usize, value: fn(&mut Self, usize) -> String) -> String {
        let kind = self.random.below(9);
        if kind >= 6 {
            return if kind == 8 && !self.is_labelled {
                self.a_loop(0)
            } else {
                self.let_in(depth, value)
            };
        }
        let [a, b, c] = [depth, 0, depth].map(|depth| value(self, depth));
        match kind {
            0 => format!("if {} then {a} else {c}", self.truth(depth)),
            1 => format!(
                "if {} then {a} else if {} then {b} else {c}",
                self.truth(depth),
                self.truth(0)
            ),
            2 => format!(
                "table({}, 1: {a}, ({})..3: {b}, {}: {c})",
                self.number(depth),
                self.fixed(),
                self.pick("else|else|..0")
            ),
            3 => format!(
                "weighted({}: {a}, {}: {b}, {}: {c})",
                self.fixed(),
                self.pick("1|1|0.5"),
                self.fixed()
            ),
            4 => format!(r#"table({}, "a": {a}, else: {c})"#, self.word(depth)),
            _ => format!("repeat({}, {a})", self.number(0)),
        }
    }

    fn binding(&mut self, depth: usize) -> String {
        let (value, sort) = match self.random.below(10) {
            _ if self.is_labelled => (self.labelled_sum(depth), Sort::Number),
            0 => (self.truth(depth), Sort::Truth),
            1 => (self.word(depth), Sort::Word),
            2 => (self.symbols(), Sort::Symbols),
            3..=6 => (self.pool(), Sort::Pool),
            _ => (self.number(depth), Sort::Number),
        };
        format!("{} = {value}", self.new_name(sort))
    }

    fn let_in(&mut self, depth: usize, body: fn(&mut Self, usize) -> String) -> String {
        let visible = self.names.len();
        let bindings: Vec<_> =
            (0..=self.random.below(3)).map(|_| self.binding(depth.min(1))).collect();
        let text = format!("let {} in {}", bindings.join(", "), body(self, depth));
        self.names.truncate(visible);
        text
    }

    fn a_loop(&mut self, depth: usize) -> String {
        let (visible, first) = (self.names.len(), self.number(0));
        let sum = self.new_name(Sort::Number);
        let passes = self.new_name(Sort::Number);
        let start = format!("{sum} = {first}, {passes} = {}", self.pick("0|0|1|d2"));
        // The count of passes is sometimes hidden from the loop, which then only counts them.
        let hidden = self.names.pop().filter(|_| self.random.below(2) == 0);
        self.names.extend(hidden.iter().cloned());
        let (test, step) = match self.random.below(3) {
            0 if self.has_tails => {
                (self.pick("d2 == 1|d3 > 2"), format!("{sum} + {}", self.number(0)))
            }
            1 if self.has_tails => (format!("{sum} < 3"), format!("{sum} + d2 - 1")),
            2 => (format!("{sum} < 4"), format!("{sum} + max(1, {})", self.number(0))),
            _ => (format!("{passes} < 2 and {}", self.truth(0)), self.number(depth)),
        };
        let pass = match self.random.below(3) {
            0 => format!("@t = {}, {sum} = {step} + count(@t > 1)", self.pick("2d2|d3")),
            _ => format!("{sum} = {step}"),
        };
        self.names.push((passes.clone(), Sort::Number));
        let (count, body) = (self.pick("+ 1|+ 1|+ 2"), self.number(depth));
        self.names.truncate(visible);
        format!(
            "let {start} while {test} do {pass}, {passes} = {passes} {count} in {}",
            body + " + " + &self.pick("0|0|1").replace('1', &passes)
        )
    }
}
