// Inputs of the largest size: random, and at each extreme.
#pragma once

#include "growing.hpp"

namespace ojkit {

// No more are made once there are this many bytes in all, or this many inputs.
constexpr size_t ENOUGH_BYTES = 10 << 20;
constexpr size_t ENOUGH_INPUTS = 16;
// Where those bytes hold fewer inputs than this, the other extremes come at a shorter length.
constexpr size_t LEAST_EXTREMES = 6;
constexpr size_t SHORTER_BYTES = 1500 << 10;

struct Extreme {
    const char* name;
    // Each site in a list gets the first of these that the validator allows.
    std::vector<Mode> for_lists;
    // The same, for a site that is read once in a test.
    std::vector<Mode> for_single_values;
};

inline const std::vector<Extreme>& extremes() {
    using M = Mode;
    static const std::vector<Extreme> all = {
        {"random", {M::Uniform, M::Distinct, M::Tree, M::Graph, M::Ascending, M::Descending}, {M::Greatest, M::NearGreatest}},
        {"greatest", {M::Greatest, M::NearGreatest}, {M::Greatest, M::NearGreatest}},
        {"sorted", {M::Ascending}, {M::Middle, M::Uniform}},
        {"least", {M::Least}, {M::Least}},
        {"reversed", {M::Descending}, {M::NearGreatest}},
        {"path", {M::Path}, {M::Least}},
        {"star", {M::Star}, {M::Uniform}},
        {"distinct", {M::Distinct}, {M::Uniform}},
        {"least-and-greatest", {M::Least}, {M::Greatest}},
        {"both-ends", {M::Ends}, {M::Ends}},
        {"equal", {M::Constant}, {M::Uniform}},
        {"grid", {M::Grid}, {M::Uniform}},
    };
    return all;
}

class LargeInputs {
public:
    explicit LargeInputs(Growth grown) : base(std::move(grown)) {}

    void emit_all() {
        size_t at = 0;
        for (; at < extremes().size() && wants_more(); ++at) {
            keep(extremes()[at].name, at_extreme(extremes()[at]));
            if (made == 0) keep("first", base.best);
        }
        if (is_out_of_time()) return;
        if (made < LEAST_EXTREMES && base.best.text.size() > SHORTER_BYTES) return emit_shorter(at);
        for (size_t site = 0; site < sites.size() && wants_more(); ++site) {
            if (is_size(site)) keep("one-size-least-" + std::to_string(site + 1), with_least(site));
        }
        for (int number = 1; number <= 12 && wants_more(); ++number) {
            keep("mixed-" + std::to_string(number), drawn(with_any_modes(), LARGE_BYTES));
        }
    }

private:
    Growth base;
    bool can_be_smaller = works_when_small(base.best.plan);
    Budget budget{16000000};
    size_t made = 0, bytes = 0;

    bool wants_more() const {
        return made == 0 || (made < ENOUGH_INPUTS && bytes < ENOUGH_BYTES && budget.lasts());
    }

    void emit_shorter(size_t first_extreme) {
        base = Growth(base.best.plan, SHORTER_BYTES);
        base.grow(Budget(6000000));
        for (size_t at = first_extreme; at < extremes().size() && made < LEAST_EXTREMES && base.best.is_valid; ++at) {
            keep(std::string("shorter-") + extremes()[at].name, at_extreme(extremes()[at]));
        }
    }

    void keep(const std::string& name, Run run) {
        if (!run.is_valid || !is_new(run.text)) return;
        const bool is_full = run.cells >= base.best.cells / 2 && is_full_size(run, base.met_byte_limit);
        emit(name, is_full, run.text);
        ++made, bytes += run.text.size();
    }

    // Trying a change at full size costs too much, unless the plan works at no other size.
    bool works(const Plan& plan) const {
        constexpr Number FEW_CELLS = 100000;
        return works_when_small(plan) ||
               (!can_be_smaller && base.best.cells < FEW_CELLS && drawn(plan, LARGE_BYTES).is_valid);
    }

    static bool works_when_small(Plan plan) {
        for (const Number ceiling : {9, 60}) {
            Plan smaller = plan;
            for (Choice& choice : smaller.choices) choice.ceiling = std::min(choice.ceiling, ceiling);
            smaller.seed = dice.next();
            if (!drawn(smaller, LARGE_BYTES).is_valid) return false;
        }
        return true;
    }

    bool is_in_a_list(size_t site) {
        const Number tests = sites[0].counts_tests && sites[0].is_count ? base.best.of(0).last : 1;
        return sites[site].is_text || base.best.of(site).times > std::max(tests, base.best.records + 1);
    }

    // Whether this site or the next reads the other end of an edge.
    bool may_begin_an_edge(size_t site) {
        const size_t other = base.best.of(site).width == 2 ? site : site + 1;
        if (other == sites.size() || sites[other].is_text) return false;
        const Progress first = base.best.of(site), second = base.best.of(other);
        bool is_a_size = false;
        for (size_t count = 0; count < site; ++count) {
            is_a_size |= std::abs(base.best.of(count).last - first.allowed) <= 1;
        }
        return is_a_size && first.times == second.times && std::abs(first.allowed - second.allowed) <= 1;
    }

    Run at_extreme(const Extreme& extreme) {
        Plan plan = base.best.plan;
        plan.seed = dice.next();
        const Mode chief = extreme.for_lists[0];
        const bool is_graph = chief == Mode::Path || chief == Mode::Star;
        bool has_changed_a_list = false;
        for (size_t site = 0; site < sites.size(); ++site) {
            if (sites[site].is_count || base.best.of(site).times == 0) continue;
            const bool is_list = is_in_a_list(site);
            if (is_list && is_graph && !may_begin_an_edge(site)) continue;
            if (is_list && chief == Mode::Grid && base.best.of(site).width < 3) continue;
            for (const Mode mode : is_list ? extreme.for_lists : extreme.for_single_values) {
                Plan changed = plan;
                changed.of(site) = {mode, is_graph ? 0 : dice.next(), true, 0};
                if (!works(changed)) continue;
                plan = changed, has_changed_a_list |= is_list;
                break;
            }
        }
        const bool needs_a_list = is_graph || chief == Mode::Grid;
        return needs_a_list && !has_changed_a_list ? Run() : drawn(plan, LARGE_BYTES);
    }

    Run with_least(size_t site) {
        Plan plan = base.best.plan;
        plan.of(site).mode = Mode::Least;
        return drawn(plan, LARGE_BYTES);
    }

    Plan with_any_modes() {
        Plan plan = base.best.plan;
        plan.seed = dice.next();
        for (size_t tries = 0; tries < 3 * sites.size(); ++tries) {
            const size_t site = dice.below(sites.size());
            Plan changed = plan;
            if (!sites[site].is_count) change_choice(changed, site);
            if (works(changed)) plan = changed;
        }
        return plan;
    }
};

// `most_bytes` is lowered where the reference cannot cope with the largest size.
inline void emit_large(size_t most_bytes) {
    const std::vector<Plan> plans = find_plans();
    if (plans.empty()) return;
    find_longest_texts(plans[0]);
    most_bytes = std::min(most_bytes, LARGE_BYTES);
    std::vector<Growth> furthest;
    // Once a plan is nearly as large as can be, a larger one is worth only a little work.
    const Budget budget(24000000), for_a_larger(3000000);
    for (size_t at = 0; at < plans.size() && budget.lasts(); ++at) {
        Growth growth(plans[at], most_bytes);
        growth.grow(budget);
        if (!growth.best.is_valid) continue;
        const bool is_done = growth.met_byte_limit || !growth.can_grow();
        if (furthest.empty() || growth.best.cells > furthest[0].best.cells) furthest = {std::move(growth)};
        if (is_done || (is_full_size(furthest[0].best, false) && !for_a_larger.lasts())) break;
    }
    if (furthest.empty()) return;
    furthest[0].add_tests(Budget(4000000));
    LargeInputs(std::move(furthest[0])).emit_all();
}

}  // namespace ojkit
