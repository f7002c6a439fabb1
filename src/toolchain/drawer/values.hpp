// What each mode draws.
#pragma once

#include "graph.hpp"
#include "reads.hpp"
#include "run.hpp"

namespace ojkit {

struct Draw {
    Run& run;
    size_t site;
    Range range;
    // How many values its list is thought to have.
    Number list_length;

    Number value() {
        const Choice choice = run.plan.of(site);
        Progress& own = run.of(site);
        const Bits index = own.index++;
        // The same for all of one list.
        const Bits key = mix(run.plan.seed + site, Bits(own.times - own.other_ends) - index * !sites[site].is_text);
        const Range whole = range;
        range = window(choice);
        Random& random = own.random;
        switch (choice.mode) {
            case Mode::Uniform: return random.within(range);
            case Mode::Least: return range.least;
            case Mode::Greatest: return range.most;
            case Mode::Ends: return random.one_in(2) ? range.least : range.most;
            case Mode::NearGreatest: return from_top(random.below(4));
            case Mode::Middle: return range.at(range.span() / 2);
            case Mode::Logarithmic: return near_zero(random);
            case Mode::Constant: return range.pick(key);
            case Mode::FewValues: return range.pick(mix(key, random.below(2 + choice.salt % 2)));
            case Mode::Distinct: return distinct(roomy(whole), index, key);
            case Mode::Ascending: return roomy(whole).at(climb(whole, index, random));
            case Mode::Descending: return range = roomy(whole), from_top(climb(whole, index, random));
            case Mode::Consecutive: return whole.at(index + choice.salt % 2);
            case Mode::UpToIndex: return whole.at(random.below(index + 1));
            case Mode::AbovePrevious: return above_previous(whole, random);
            case Mode::BelowPrevious: return below_previous(whole, random);
            case Mode::UnlikePrevious: return unlike_previous(random);
            case Mode::Earlier: return earlier(whole, choice.salt);
            case Mode::PowerOfTwo: return power_of(2, choice, random);
            case Mode::PowerOfThree: return power_of(3, choice, random);
            case Mode::Grid: return grid_cell(choice.salt, key, index);
            case Mode::Matrix: return matrix_cell(choice.salt, key);
            case Mode::LikeExample:
            case Mode::Example: return example(whole, random);
            default: return first_end(whole, choice, key, index);
        }
    }

private:
    Range window(const Choice& choice) const {
        if (sites[site].is_count) {
            const Number ceiling = choice.ceiling ? choice.ceiling : range.at(Bits(run.plan.size));
            return {range.least, range.clamp(ceiling)};
        }
        const Bits reach = 2 + mix(choice.salt, 1) % 11;
        if (choice.is_wide || sites[site].is_text || range.span() <= reach) return range;
        const Number centre = range.clamp(0);
        if (centre == range.most) return {from_top(reach), range.most};
        return {range.clamp(centre - Number(reach)), Range{centre, range.most}.at(reach)};
    }

    // The window, widened to hold the whole list without a repeat.
    Range roomy(Range whole) const {
        const Range onwards{range.least, whole.most};
        return {range.least, std::max(range.most, onwards.at(2 * Bits(list_length)))};
    }

    Number from_top(Bits offset) const {
        return range.at(range.span() - std::min(offset, range.span()));
    }

    Number near_zero(Random& random) const {
        const Bits reach = (range.span() >> random.below(64 - __builtin_clzll(range.span() | 1))) / 2;
        const Number distance = Number(random.next() % (reach + 1)), centre = range.clamp(0);
        const bool goes_down = centre == range.most || (range.least < 0 && random.one_in(2));
        if (goes_down) return std::max(range.least, centre - distance);
        return Range{centre, range.most}.at(Bits(distance));
    }

    // When every value is used up, another shuffle begins.
    static Number distinct(Range values, Bits index, Bits key) {
        const Bits count = std::max(values.span() + 1, values.span());
        return values.at(shuffled(index % count, values.span(), key + index / count));
    }

    // Strictly, where there is room.
    Bits climb(Range whole, Bits index, Random& random) const {
        const Bits span = roomy(whole).span(), steps = Bits(std::max(list_length, 1LL));
        if (span < steps - 1) return Bits(double(index) * double(span + 1) / double(steps));
        const Bits step = std::max<Bits>(span / steps, 1);
        return index >= steps ? span : index * step + random.next() % step;
    }

    Number above_previous(Range whole, Random& random) const {
        if (run.previous >= whole.most) return whole.most;
        const Range above{whole.clamp(run.previous + 1), whole.most};
        return random.within({above.least, std::max(range.most, above.at(3))});
    }

    Number below_previous(Range whole, Random& random) const {
        if (run.previous <= whole.least) return whole.least;
        const Number top = whole.clamp(run.previous - 1);
        return random.within({std::min(range.least, top), top});
    }

    Number unlike_previous(Random& random) const {
        const Number drawn = random.within(range);
        if (drawn != run.previous) return drawn;
        return drawn == range.most ? range.least : drawn + 1;
    }

    Number earlier(Range whole, Bits salt) const {
        if (sites[site].is_text) return run.of(site).random.within(whole);
        if (site == 0) reject();
        const Number value = Range{-WITHOUT_END, WITHOUT_END}.clamp(run.progress[salt % site].last);
        const Number variations[] = {value - 1, value + 1, 2 * value, 2 * value + 1};
        const Bits variation = mix(salt, 2) % 12;
        const Number tied = variation < 4 ? variations[variation] : value;
        if (tied != whole.clamp(tied)) reject();
        return tied;
    }

    Number power_of(Number base, const Choice& choice, Random& random) const {
        const Number bound = choice.ceiling ? range.most : random.within(range);
        Number power = 1;
        while (power <= bound / base) power *= base;
        return range.clamp(power - (choice.salt % 4 == 0));
    }

    Number example(Range whole, Random& random) const {
        const std::vector<Value>& examples = sites[site].examples;
        if (examples.empty() || sites[site].is_text) return random.within(range);
        return (sites[site].is_count ? range : whole).clamp(random.among(examples).number);
    }

    Number first_end(Range whole, const Choice& choice, Bits key, Bits index) {
        Progress& own = run.of(site);
        if (sites[site].is_text || sites[site].is_count) return own.random.within(range);
        const Graph graph{choice.mode, choice.salt, key, std::min<Bits>(whole.span(), WITHOUT_END) + 1};
        const std::pair<Bits, Bits> ends = graph.edge(index, own.skipped);
        run.has_other_end = true;
        run.other_end = whole.at(ends.second);
        return whole.at(ends.first);
    }

    Number grid_cell(Bits salt, Bits key, Bits index) {
        Progress& own = run.of(site);
        if (index == 0) own.grid = Grid(range, salt, key);
        // The two latest counts are taken for its sides.
        Number sides[2] = {own.width, own.width};
        for (size_t other = 0; other < site; ++other) {
            if (!sites[other].is_count || sites[other].is_unprinted) continue;
            if (sites[other].counts_tests) continue;
            sides[0] = sides[1] == 0 ? run.progress[other].last : sides[1];
            sides[1] = run.progress[other].last;
        }
        const Number columns = own.width ? own.width : sides[salt >> 20 & 1];
        const Number rows = sides[0] == columns ? sides[1] : sides[0];
        return range.clamp(own.grid.cell(own.row, own.column, rows, columns));
    }

    // As of distances: nothing on the diagonal, and mostly the same both ways.
    Number matrix_cell(Bits salt, Bits key) {
        const Progress& own = run.of(site);
        if (own.row == own.column) return range.clamp(0);
        const bool is_mirrored = salt % 4 != 0 && own.row > own.column;
        const Bits place = is_mirrored ? mix(Bits(own.column), Bits(own.row))
                                       : mix(Bits(own.row), Bits(own.column));
        const Range values{salt & 4 ? range.clamp(1) : range.least, range.most};
        return values.pick(mix(key, place));
    }
};

}  // namespace ojkit
