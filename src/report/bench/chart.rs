//! Time against size as an SVG, on a log scale, with the limit drawn in.

use crate::base::text::Locale;
use crate::base::{escape, units};
use crate::bench::Bench;
use anyhow::Result;
use plotters::prelude::*;
use std::time::Duration;

/// Tells a chart that may be replaced from a file of the user's own.
pub const CHART_MARK: &str = "<!-- ojkit bench -->";
const FONT: (&str, u32) = ("sans-serif", 16);
/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const COLOURS: [(u8, u8, u8); 7] = [
    (0, 114, 178),
    (230, 159, 0),
    (0, 158, 115),
    (204, 121, 167),
    (86, 180, 233),
    (213, 94, 0),
    (0, 0, 0),
];

pub fn chart(bench: &Bench, locale: Locale) -> Result<String> {
    let has_sizes = bench.has_sizes();
    let lines: Vec<(_, Vec<(f64, f64)>)> = (bench.ranked().into_iter())
        .filter(|contender| contender.is_right())
        .map(|contender| {
            let by_case = || {
                (1..)
                    .zip(&contender.timings)
                    .map(|(number, timing)| (number, timing.median()))
                    .collect()
            };
            let points = if has_sizes { bench.points(contender) } else { by_case() };
            (
                contender,
                points
                    .iter()
                    .map(|(size, time)| (*size as f64, time.as_secs_f64().max(1e-5)))
                    .collect(),
            )
        })
        .collect();
    let mut limits: Vec<_> = lines.iter().map(|(contender, _)| contender.limit()).collect();
    limits.sort();
    limits.dedup();
    let Some(highest_limit) = limits.last() else {
        fail!(
            "--svg: no solution is right, so there are no times to plot",
            "--svg: 맞는 풀이가 없어 그릴 시간이 없습니다"
        )
    };
    let points = || lines.iter().flat_map(|(_, points)| points);
    let left = points().map(|(size, _)| *size).reduce(f64::min).unwrap_or(0.0);
    let right = points().map(|(size, _)| *size).fold(left + 1.0, f64::max);
    let bottom = points().map(|(_, time)| *time).fold(limits[0].as_secs_f64(), f64::min) / 2.0;

    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (900, 560)).into_drawing_area();
        area.fill(&WHITE)?;
        let mut plot = (ChartBuilder::on(&area)
            .margin(24)
            .x_label_area_size(48)
            .y_label_area_size(84))
        .build_cartesian_2d(left..right, (bottom..3.0 * highest_limit.as_secs_f64()).log_scale())?;
        plot.configure_mesh()
            .light_line_style(TRANSPARENT)
            .label_style(FONT)
            .x_labels(10.min((right - left) as usize + 1))
            .x_label_formatter(&|size| format!("{size:.0}"))
            .y_label_formatter(&|time| units::measured(Duration::from_secs_f64(*time)))
            .x_desc(if has_sizes {
                "N"
            } else {
                locale.pick("case, smallest first", "케이스 (작은 것부터)")
            })
            .y_desc(locale.pick("CPU time (log scale)", "CPU 시간 (로그 눈금)"))
            .draw()?;
        for limit in &limits {
            let (time, seconds) = (limit.as_secs_f64(), units::seconds(*limit));
            plot.draw_series(DashedLineSeries::new(
                [(left, time), (right, time)],
                8,
                6,
                RED.stroke_width(2),
            ))?
            .label(text!("limit {seconds}", "제한 {seconds}").get(locale))
            .legend(|(x, y)| PathElement::new([(x, y), (x + 20, y)], RED.stroke_width(2)));
        }
        for ((contender, points), &(red, green, blue)) in lines.iter().zip(COLOURS.iter().cycle()) {
            let style = RGBColor(red, green, blue).filled().stroke_width(2);
            plot.draw_series(LineSeries::new(points.iter().copied(), style).point_size(3))?
                .label(escape::line(&contender.judgement.solution))
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
        }
        let mut legend = plot.configure_series_labels();
        legend
            .position(SeriesLabelPosition::MiddleLeft)
            .label_font(FONT)
            .background_style(WHITE)
            .border_style(BLACK.mix(0.3))
            .draw()?;
        area.present()?;
    }
    Ok(format!("{CHART_MARK}\n{svg}"))
}
