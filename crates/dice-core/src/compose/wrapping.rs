//! Wraps a label's total once, where it reaches the result, so that no decision sees the change.
//!
//! The walk goes down from each result. It stops at the first value that is wholly the label's, and joins
//! the label's parts of a sum into one.

use alloc::vec::Vec;
use alloc::{format, vec};

use super::draft::Draft;
use super::units::Unit;
use super::{IT, Part};
use crate::error::{Error, Result, refusal};
use crate::meaning::{Binary, Construct, Unary};
use crate::sorting::sorted;
use crate::syntax::Parsed;
use crate::syntax::ast::{Kind, Node, Rule};
use crate::syntax::survey::Line;
use crate::total::Total;

/// How much of a value is the label's.
#[derive(Clone, Copy, PartialEq)]
enum Share {
    None,
    Some,
    All,
}

/// A node, and whether its sum subtracts it.
type Addend = (usize, bool);

/// A node to rewrite.
struct Place {
    node: usize,
    /// What the node's value is multiplied by on its way to the result.
    scale: Total,
    /// It is a sum whose labelled parts are joined.
    is_sum: bool,
}

struct Walk<'a> {
    line: &'a Line<'a>,
    label: &'a str,
    shares: Vec<Share>,
    /// The outer roll only scales, so wrapping each part is the same as wrapping their sum.
    is_linear: bool,
    decides: Vec<bool>,
    /// The bindings that the walk has entered, with their scales.
    entered: Vec<(usize, Total)>,
}

impl Line<'_> {
    pub(super) fn wrap_label(&self, label: &str, outer: &Line<'_>) -> Result<Option<Parsed>> {
        let (roots, uses) = (self.roots(Part::Label(label))?, outer.uses(IT)?);
        let (shares, decides) = (self.shares(label), self.deciders(&[], &[]));
        let is_linear = outer.only_scales(&uses);
        let mut walk = Walk { line: self, label, shares, is_linear, decides, entered: Vec::new() };
        let places = walk.places()?;
        if let ([], [root, ..]) = (&places[..], &roots[..])
            && walk.decides[*root]
        {
            return Err(self.would_decide(root + 1));
        }
        let nodes: Vec<usize> = places.iter().map(|place| place.node).collect();
        self.wrap_nodes(&nodes, outer, &|node, wrap| {
            walk.rewrite(&places[nodes.partition_point(|&other| other < node)], wrap)
        })
    }

    fn shares(&self, label: &str) -> Vec<Share> {
        let (mut shares, units) = (Vec::with_capacity(self.nodes.len()), self.units(&|_| false));
        for (index, node) in self.nodes.iter().enumerate() {
            let givers = self.givers(index);
            let has = |share| givers.iter().any(|&one| shares[one] == share);
            // A 0 adds nothing, and a bound belongs to what it holds.
            let picks_one = matches!(node.kind, Kind::Extreme(..))
                || node.as_term().is_some_and(|term| term.keeps_one());
            let is_neutral = |one: usize| match self.parsed.within(one) {
                [Node { kind: Kind::Number(Total::ZERO), .. }] => true,
                inside => {
                    picks_one && units[one] == Unit::Plain && !inside.iter().any(Node::is_label)
                }
            };
            let adds_test = |&one: &usize| self.tree[one].is_test && !self.tree[one].part.decides();
            shares.push(match &node.kind {
                _ if self.label(index) == Some(label) => Share::All,
                Kind::Rule(Rule::Name(_)) => {
                    self.binding(index).map_or(Share::None, |one| shares[one])
                }
                _ if !has(Share::All) && !has(Share::Some) => Share::None,
                Kind::Rule(Rule::Read { reader, .. }) if reader.counts_dice() => Share::None,
                Kind::Binary(Binary::Multiply) if has(Share::All) => Share::All,
                _ if node.is_test()
                    || self.tree.operands(index).iter().any(adds_test)
                    || node.is_count() =>
                {
                    Share::Some
                }
                _ if givers.iter().all(|&one| shares[one] == Share::All || is_neutral(one)) => {
                    Share::All
                }
                _ => Share::Some,
            });
        }
        shares
    }

    /// Whether this is `@it` multiplied or divided by what has no dice.
    fn only_scales(&self, uses: &[usize]) -> bool {
        let &[it] = uses else { return false };
        let mut path = core::iter::successors(Some(it), |&node| self.tree.parent(node));
        let scales = |node: usize| match self
            .tree
            .parent(node)
            .map(|parent| (parent, &self.nodes[parent].kind))
        {
            None | Some((_, Kind::Binary(Binary::Multiply) | Kind::Unary(Unary::Negate))) => true,
            Some((parent, Kind::Binary(Binary::Divide))) => node + 1 < parent,
            _ => false,
        };
        path.all(scales) && !self.nodes.iter().any(Node::has_dice)
    }

    fn label(&self, node: usize) -> Option<&str> {
        let Kind::Label { text, .. } = self.nodes[node].kind else { return None };
        Some(text.of(self.text))
    }

    /// The last binding before a name.
    fn binding(&self, node: usize) -> Option<usize> {
        let Rule::Name(used) = self.nodes[node].as_rule()? else { return None };
        let binds =
            |node: &Node| matches!(node.as_rule(), Some(Rule::Bind { name, .. }) if name == used);
        self.nodes[..node].iter().rposition(binds)
    }

    /// Whether a node is a test, or a name for one.
    fn is_switch(&self, node: usize) -> bool {
        self.nodes[self.binding(node).map_or(node, |binding| binding - 1)].is_test()
    }

    /// In written order, through brackets too.
    fn addends(&self, sum: usize) -> Vec<Addend> {
        let (mut addends, mut open) = (Vec::new(), vec![(sum, false)]);
        while let Some((node, is_negative)) = open.pop() {
            match self.nodes[node].kind {
                Kind::Binary(sign @ (Binary::Add | Binary::Subtract)) => {
                    let (left, right) = self.tree.sides(node);
                    open.push((right, is_negative != (sign == Binary::Subtract)));
                    open.push((left, is_negative));
                }
                _ => addends.push((node, is_negative)),
            }
        }
        addends
    }
}

impl Walk<'_> {
    /// In the order of the text.
    fn places(&mut self) -> Result<Vec<Place>> {
        let line = self.line;
        let (mut open, mut places) = (Vec::new(), Vec::new());
        open.extend(line.items().map(|root| (root, Total::ONE)));
        while let Some((node, scale)) = open.pop() {
            if self.shares[node] != Share::None {
                places.extend(self.visit(node, scale, &mut open)?);
            }
        }
        let places = sorted(places, |a, b| a.node.cmp(&b.node));
        let nodes: Vec<usize> = places.iter().map(|place| place.node).collect();
        let is_wrapped_again = line.makers(&nodes, &|_| false);
        match self.entered.iter().find(|entered| is_wrapped_again[entered.0]) {
            Some(&(binding, _)) => Err(self.is_spread(binding)),
            None => Ok(places),
        }
    }

    /// Gives the place that a node is, or adds the nodes to go on with.
    fn visit(
        &mut self,
        node: usize,
        scale: Total,
        open: &mut Vec<(usize, Total)>,
    ) -> Result<Option<Place>> {
        let line = self.line;
        let mut inner = line.givers(node);
        inner.retain(|&one| self.shares[one] != Share::None);
        let is_all = self.shares[node] == Share::All;
        let mut scale = scale;
        match &line.nodes[node].kind {
            _ if line.label(node) == Some(self.label) => {
                return Ok(Some(Place { node: node - 1, scale, is_sum: false }));
            }
            Kind::Label { .. }
            | Kind::Unary(Unary::Plus | Unary::Negate)
            | Kind::Rule(Rule::Bind { .. }) => {}
            Kind::Rule(Rule::Construct(construct, _)) => match construct {
                Construct::Repeat if is_all => {
                    return Ok(Some(Place { node, scale, is_sum: false }));
                }
                Construct::Repeat if !self.is_linear => return Err(self.is_spread(node)),
                Construct::Repeat
                | Construct::If
                | Construct::Choice(_)
                | Construct::Logic(_)
                | Construct::Let
                | Construct::Loop
                | Construct::Pass => {}
            },
            Kind::Binary(Binary::Add | Binary::Subtract) if !self.is_linear => {
                inner = line.addends(node).into_iter().map(|addend| addend.0).collect();
                inner.retain(|&one| self.shares[one] != Share::None);
                if inner.iter().any(|&one| self.shares[one] == Share::Some) && inner.len() > 1 {
                    return Err(self.is_spread(node));
                } else if inner.len() > 1 {
                    return Ok(Some(Place { node, scale, is_sum: true }));
                }
            }
            Kind::Binary(Binary::Add | Binary::Subtract) => {}
            Kind::Binary(Binary::Multiply)
                if line.tree.operands(node).iter().any(|&side| line.is_switch(side)) => {}
            _ if is_all => return Ok(Some(Place { node, scale, is_sum: false })),
            Kind::Rule(Rule::Name(_)) => inner.extend(self.enter(node, scale)?),
            Kind::Binary(Binary::Multiply) if inner.len() > 1 => return Err(self.is_spread(node)),
            _ if self.is_linear => {}
            Kind::Binary(binary @ (Binary::Multiply | Binary::Divide | Binary::FloorDivide)) => {
                let (left, right) = line.tree.sides(node);
                scale = match (&line.nodes[if inner == [left] { right } else { left }].kind, binary)
                {
                    (&Kind::Number(Total::ZERO), _) => scale,
                    (&Kind::Number(factor), Binary::Multiply) => scale.multiply(factor)?,
                    (&Kind::Number(divisor), _) => scale.divide(divisor)?,
                    _ => return Err(self.is_spread(node)),
                };
            }
            Kind::Term(group) if inner.len() > 1 && !group.keeps_one() => {
                return Err(self.is_spread(node));
            }
            _ => {}
        }
        open.extend(inner.into_iter().map(|one| (one, scale)));
        Ok(None)
    }

    /// The binding of a name that is only partly the label's, unless the walk has been there.
    fn enter(&mut self, name: usize, scale: Total) -> Result<Option<usize>> {
        let Some(binding) = self.line.binding(name) else { return Ok(None) };
        match self.entered.iter().find(|entered| entered.0 == binding) {
            _ if self.decides[binding] => Err(self.line.would_decide(binding)),
            Some(entered) if entered.1 != scale => Err(self.is_spread(binding)),
            Some(_) => Ok(None),
            None => {
                self.entered.push((binding, scale));
                Ok(Some(binding))
            }
        }
    }

    fn is_spread(&self, node: usize) -> Error {
        let (label, text) = (self.label, self.line.quote(node));
        refusal!(Ambiguous, "`{text}` mixes `[{label}]` with other values, so its total cannot be wrapped just once")
            .with_hint(format_args!(
                "wrap the roll before it is put into this one, or give what has `[{label}]` a name of its own"
            ))
    }

    fn rewrite(
        &self,
        &Place { node, scale, is_sum }: &Place,
        wrap: super::Wrap<'_>,
    ) -> Result<Draft> {
        let line = self.line;
        let wrapped = |it: Draft| {
            let [over, under] = scale.to_parts();
            Ok::<_, Error>(scaled(wrap(scaled(it, over, under))?, under, over))
        };
        let labelled = |it| {
            Ok::<_, Error>(
                Draft::default().operand(&wrapped(it)?).text(&format!("[{}]", self.label)),
            )
        };
        if !is_sum {
            let has_label = node < line.last() && line.label(node + 1) == Some(self.label);
            let it = Draft::of(line.quote(node));
            return if has_label { wrapped(it) } else { labelled(it) };
        }
        let (mut own, mut rest): (Vec<Addend>, Vec<Addend>) =
            line.addends(node).into_iter().partition(|addend| self.shares[addend.0] != Share::None);
        // The joined value stands where its first added part did. Parts that are all subtracted are joined as a loss.
        let first = own.iter().position(|addend| !addend.1).unwrap_or_default();
        own[..=first].rotate_right(1);
        let (first, is_negative) = own[0];
        let bare = |one: usize| if line.label(one) == Some(self.label) { one - 1 } else { one };
        let joined = labelled(sum(own
            .iter()
            .map(|&(one, sign)| (Draft::of(line.quote(bare(one))), sign != is_negative))))?;
        rest.insert(rest.partition_point(|addend| addend.0 < first), own[0]);
        let text =
            |one: usize| if one == first { joined.clone() } else { Draft::of(line.quote(one)) };
        Ok(sum(rest.iter().map(|&(one, sign)| (text(one), sign))))
    }
}

fn sum(addends: impl Iterator<Item = (Draft, bool)>) -> Draft {
    addends.enumerate().fold(Draft::default(), |sum, (index, (addend, is_negative))| {
        sum.text(if is_negative {
            "-"
        } else if index > 0 {
            "+"
        } else {
            ""
        })
        .operand(&addend)
    })
}

fn scaled(value: Draft, times: i64, over: i64) -> Draft {
    [("*", times), ("/", over)]
        .into_iter()
        .filter(|step| step.1 != 1)
        .fold(value, |value, (sign, by)| {
            Draft::default().operand(&value).text(&format!("{sign}{by}"))
        })
}
