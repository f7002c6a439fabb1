//! Draws inputs that tend to break solutions: small ones first, rich in edges and duplicates.

use super::extremes::extreme_input;
use super::graph::{Edge, SizedGraph};
use super::input::Address;
use super::random_graph::Backbone;
use super::{Chooser, Field, FieldRow, Input, MAX_VALUES, Repeat, Role, Shape, Span};
use oorandom::Rand64;
use std::collections::HashSet;

/// The largest size doubles every this many inputs.
const DOUBLING: u64 = 24;
/// How often one input is tried again when its first values leave no room for the later ones.
const ATTEMPTS: u64 = 2000;
/// Trying again also ends after this many draws, since large inputs would take minutes.
const MOST_DRAWS: u64 = 2 * MAX_VALUES as u64;

/// One bad row among thousands, such as one that equals the last line, must not cost the whole input.
pub(super) const ROUND_ATTEMPTS: usize = 30;

/// The same seed gives the same inputs. Recipes rely on `uniform_input` doing so in every version.
pub struct Random {
    numbers: Rand64,
    draws: u64,
}

/// How the values of one input are spread.
#[derive(Clone, Copy)]
pub(super) enum Style {
    /// Within this distance of the simplest.
    Near(u64),
    Edges,
    /// Repeats of this many values.
    Few(usize),
    Negative,
    AnyMagnitude,
    Uniform,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { numbers: Rand64::new(seed.into()), draws: 0 }
    }

    /// Repeats `attempt` until it gives something, at most `most` times and within a bound on work.
    pub fn retry<T>(
        &mut self,
        most: u64,
        mut attempt: impl FnMut(&mut Self, u64) -> Option<T>,
    ) -> Option<T> {
        let last_draw = self.draws + MOST_DRAWS;
        (0..most)
            .map_while(|number| (self.draws < last_draw).then(|| attempt(self, number)))
            .flatten()
            .next()
    }

    /// Later `number`s give larger inputs. `None` if the shape seems to allow none.
    pub fn input(&mut self, shape: &Shape, number: u64) -> Option<Input> {
        self.retry(ATTEMPTS, |random, attempt| {
            let ceiling = size_ceiling(number + attempt);
            let scale = if random.one_in(6) { ceiling } else { random.any_magnitude(ceiling) };
            let style = match random.below(9) {
                0 | 1 => Style::Near(1 + random.below(3)),
                2 => Style::Near(12),
                3 => Style::Edges,
                4 => Style::Few(1 + random.below(3) as usize),
                5 => Style::Negative,
                6 => Style::AnyMagnitude,
                _ => Style::Uniform,
            };
            let is_early = number + attempt < DOUBLING;
            shape.build(&mut Draw { random, scale: Some(scale), style, is_early })
        })
    }

    /// An input whose values are extreme together, as large as `input` may draw for this `number`.
    /// `None` for the first numbers, which are kept small, and if the extremes do not fit the shape.
    pub fn extreme_input(&mut self, shape: &Shape, number: u64) -> Option<Input> {
        if number < DOUBLING {
            return None;
        }
        extreme_input(self, shape, size_ceiling(number))
    }

    /// Every value as likely as any other. `None` if the shape seems to allow none.
    pub fn uniform_input(&mut self, shape: &Shape) -> Option<Input> {
        self.retry(ATTEMPTS, |random, _| {
            let style = Style::Uniform;
            shape.build(&mut Draw { random, scale: None, style, is_early: false })
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }

    pub(super) fn below(&mut self, count: u64) -> u64 {
        self.draws += 1;
        self.numbers.rand_range(0..count)
    }

    fn up_to(&mut self, most: u64) -> u64 {
        self.draws += 1;
        // Drawn even where it is not used: the cases of every recipe depend on this sequence.
        let any = self.numbers.rand_u64();
        most.checked_add(1).map_or(any, |count| self.below(count))
    }

    pub(super) fn one_in(&mut self, count: u64) -> bool {
        self.below(count) == 0
    }

    /// As likely to have one digit as two, or three.
    fn any_magnitude(&mut self, most: u64) -> u64 {
        let dropped_bits = self.below(u64::from(most.max(1).ilog2()) + 1);
        self.up_to(most >> dropped_bits)
    }

    pub(super) fn within(&mut self, span: Span) -> i64 {
        span.low.wrapping_add_unsigned(self.up_to(span.width()))
    }

    fn near(&mut self, span: Span, reach: u64) -> i64 {
        let centre = span.simplest();
        let [low, high] =
            [centre.saturating_sub_unsigned(reach), centre.saturating_add_unsigned(reach)]
                .map(|end| span.clamp(end));
        self.within(Span { low, high })
    }

    pub(super) fn row(
        &mut self,
        field: &Field,
        length: usize,
        values: Span,
        style: Style,
    ) -> Option<Vec<i64>> {
        if field.distinct && length as u64 > values.width().saturating_add(1) {
            return None;
        }
        let mut row = Vec::with_capacity(length);
        let mut seen = HashSet::new();
        for _ in 0..length {
            let mut value = match style {
                Style::Few(count) if row.len() >= count => row[self.below(count as u64) as usize],
                style => self.value(values, style),
            };
            while field.distinct && !seen.insert(value) {
                value = self.within(values);
            }
            row.push(value);
        }
        if field.sorted {
            row.sort_unstable();
        }
        Some(row)
    }

    fn value(&mut self, span: Span, style: Style) -> i64 {
        match style {
            Style::Near(reach) => self.near(span, reach),
            Style::Edges => {
                let Span { low, high } = span;
                let edges =
                    [low, low, low.saturating_add(1), -1, 0, 1, high.saturating_sub(1), high, high];
                span.clamp(edges[self.below(edges.len() as u64) as usize])
            }
            Style::Negative => self.within(Span::new(span.low, span.high.min(-1)).unwrap_or(span)),
            Style::AnyMagnitude => {
                let reach = self.any_magnitude(span.width());
                self.near(span, reach)
            }
            Style::Few(_) | Style::Uniform => self.within(span),
        }
    }
}

/// How far a size may be above its least. It grows slowly, since a reference may be a brute force.
fn size_ceiling(number: u64) -> u64 {
    2 << (number / DOUBLING).min(19)
}

struct Draw<'a> {
    random: &'a mut Random,
    /// How far a size may be above its least.
    scale: Option<u64>,
    style: Style,
    /// In the first inputs every single number is treated as a size, since it may set the work.
    is_early: bool,
}

impl Draw<'_> {
    fn size(&mut self, sizes: Span, scale: Option<u64>) -> i64 {
        let Some(scale) = scale else { return self.random.within(sizes) };
        let high = sizes.largest_within(scale);
        if self.random.one_in(3) {
            high
        } else {
            self.random.within(Span { low: sizes.simplest(), high })
        }
    }
}

impl Chooser for Draw<'_> {
    fn length(&mut self, _: FieldRow, lengths: Span) -> Option<i64> {
        Some(self.size(lengths, self.scale))
    }

    fn rounds(&mut self, _: &Repeat, _: &Address, counts: Span) -> Option<i64> {
        Some(self.size(counts, self.scale))
    }

    fn plan_edges(&mut self, _: &Address, graph: SizedGraph) -> Option<Vec<Edge>> {
        Some(match self.scale {
            Some(_) => self.random.any_edges(graph),
            None => self.random.shuffled_edges(graph, Backbone::Any),
        })
    }

    /// It is no draw, but it is work.
    fn fixed_line(&mut self, _: &str) -> Option<()> {
        self.random.draws += 1;
        Some(())
    }

    fn attempts(&self) -> usize {
        ROUND_ATTEMPTS
    }

    fn row(&mut self, place: FieldRow, length: usize, values: Span) -> Option<Vec<i64>> {
        let field = place.field;
        let scale = match field.role {
            // A dense graph has far more edges than vertices.
            Role::EdgeCount(_) if self.random.one_in(3) => self.scale.map(|scale| scale * scale),
            Role::Vertex => None,
            _ => self.scale,
        };
        let is_early_number = self.is_early && field.length.is_none();
        if is_early_number || !matches!(field.role, Role::Value) {
            return Some(vec![self.size(values, scale)]);
        }
        self.random.row(field, length, values, self.style)
    }
}
