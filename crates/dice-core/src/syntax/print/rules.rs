//! Writes the nodes of a rule.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem::take;

use super::nodes::Spacing;
use super::pen::written;
use crate::meaning::{Choice, Comparison, Construct, Probability, Reader};
use crate::syntax::Parsed;
use crate::syntax::ast::Rule;
use crate::syntax::cursor::joins_keyword;
use crate::syntax::parse::calls::Function;

impl Parsed {
    pub(super) fn print_rule(
        &self,
        rule: &Rule,
        operands: &mut [String],
        spacing: Spacing,
    ) -> String {
        let air = spacing.air;
        match rule {
            Rule::Construct(construct, _) => self.print_construct(construct, operands, spacing),
            Rule::Not => keywords(String::new(), [("not", &*operands[0])], air),
            Rule::Bind { name, .. } => format!("@{}{air}={air}{}", name.text, operands[0]),
            Rule::Chance(Probability::In) => {
                let share = keywords(take(&mut operands[0]), [("in", &*operands[1])], air);
                print_call(Function::Chance, &mut [share], spacing)
            }
            Rule::Word(_) | Rule::Name(_) | Rule::Chance(_) | Rule::Read { .. } | Rule::Die => {
                // Straight after `!!`, a lone `=` would make `!=`.
                let is_equal =
                    matches!(rule, Rule::Read { reader: Reader::Count(Comparison::Equal), .. });
                if is_equal && air.is_empty() && operands[0].ends_with('!') {
                    operands[0].push('=');
                }
                written(&mut |index| take(&mut operands[index]), &|pen| {
                    self.write_rule(rule, spacing, pen)
                })
            }
        }
    }

    fn print_construct(
        &self,
        construct: &Construct,
        parts: &mut [String],
        spacing: Spacing,
    ) -> String {
        let (air, last) = (spacing.air, parts.len() - 1);
        let list = |parts: &[String]| parts.join(&format!(",{air}"));
        match construct {
            Construct::Logic(decider) => {
                let left = take(&mut parts[0]);
                keywords(left, [(if *decider { "or" } else { "and" }, &*parts[1])], air)
            }
            Construct::If => {
                let keyword = |rank: usize| match rank {
                    0 => "if",
                    _ if rank == last => "else",
                    _ => ["else if", "then"][rank % 2],
                };
                keywords(String::new(), (0..=last).map(|rank| (keyword(rank), &*parts[rank])), air)
            }
            Construct::Let => keywords(
                String::new(),
                [("let", &*list(&parts[..last])), ("in", &parts[last])],
                air,
            ),
            Construct::Loop => {
                let (state, rest) = (list(&parts[..last - 2]), &parts[last - 2..]);
                let texts = [&state].into_iter().chain(rest).map(String::as_str);
                keywords(String::new(), ["let", "while", "do", "in"].into_iter().zip(texts), air)
            }
            Construct::Pass => list(parts),
            Construct::Choice(choice) => self.print_choice(choice, parts, spacing),
            Construct::Repeat => print_call(Function::Repeat, parts, spacing),
        }
    }

    fn print_choice(&self, choice: &Choice, operands: &mut [String], spacing: Spacing) -> String {
        let mut operands = operands.iter_mut().map(take);
        let mut parts: Vec<_> =
            operands.next().filter(|_| !choice.is_weighted).into_iter().collect();
        for &key in &choice.keys {
            let key = written(&mut |_| operands.next().unwrap_or_default(), &|pen| {
                self.write_key(key, pen)
            });
            parts.push(format!("{key}:{}{}", spacing.air, operands.next().unwrap_or_default()));
        }
        let function = if choice.is_weighted { Function::Weighted } else { Function::Table };
        print_call(function, &mut parts, spacing)
    }
}

fn print_call(function: Function, arguments: &mut [String], spacing: Spacing) -> String {
    let count = arguments.len();
    written(&mut |index| take(&mut arguments[index]), &|pen| spacing.call(function, count, pen))
}

/// Adds each keyword and its operand, with `air` around the keyword, or a space where it would touch.
fn keywords<'a>(
    mut text: String,
    parts: impl IntoIterator<Item = (&'a str, &'a str)>,
    air: &str,
) -> String {
    let gap = |touches: bool| if touches { " " } else { air };
    for (keyword, operand) in parts {
        if let Some(last) = text.chars().next_back() {
            text += gap(joins_keyword(last) || (last == '!' && keyword == "or"));
        }
        text.extend([keyword, gap(operand.starts_with(joins_keyword)), operand]);
    }
    text
}
