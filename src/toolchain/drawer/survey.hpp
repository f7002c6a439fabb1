// What can be learnt of a validator before inputs are made: from examples, and by trying it.
#pragma once

#include "attempts.hpp"

namespace ojkit {

// Some inputs end at a line such as `0 0`, which a draw would seldom hit.
inline void find_closing_line(const std::vector<Run>& examples) {
    const auto last_line = [](const Run& run) {
        return run.text.substr(run.text.rfind('\n', run.text.size() - 2) + 1);
    };
    if (examples.size() < 2 || examples[0].tape.empty()) return;
    const std::string closing = last_line(examples[0]);
    for (const Run& example : examples) {
        if (last_line(example) != closing) return;
    }
    const Tape& tape = examples[0].tape;
    const size_t words = 1 + size_t(std::count(closing.begin(), closing.end(), ' '));
    const bool is_one_read = tape.back().value.text.size() + 1 == closing.size();
    const size_t site = tape[tape.size() - (is_one_read ? 1 : std::min(words, tape.size()))].site;
    for (const Run& example : examples) {
        if (example.progress.size() > site && example.progress[site].times > 1) sites[site].starts_closing_line = true;
    }
}

inline void find_free_text(const Run& example) {
    std::vector<bool> is_tried(sites.size());
    for (size_t at = 0; at < example.tape.size(); ++at) {
        const Read& read = example.tape[at];
        if (read.value.text.empty() || is_tried[read.site]) continue;
        is_tried[read.site] = true;
        const Alternatives& form = sites[read.site].form;
        if (form[0].empty() || !form[0][0].is_negated) continue;
        Tape spoilt = example.tape;
        spoilt[at].value.text.assign(read.value.text.size(), '`');
        if (replayed(spoilt, example.text.size()).is_valid) sites[read.site].is_free_text = true;
    }
}

// Returns those that the validator accepts.
inline std::vector<Run> learn_from(const std::vector<std::string>& inputs) {
    std::vector<Run> examples;
    for (const std::string& input : inputs) {
        Run run = parsed(input);
        if (!run.is_valid) continue;
        for (const Read& read : run.tape) {
            Site& site = sites[read.site];
            site.examples.push_back(read.value);
            site.longest = std::max(site.longest, Number(read.value.text.size()));
            for (const char letter : read.value.text) {
                if (site.example_letters.find(letter) == std::string::npos) site.example_letters += letter;
            }
        }
        examples.push_back(std::move(run));
    }
    find_closing_line(examples);
    if (!examples.empty()) find_free_text(examples[0]);
    return examples;
}

// Whether a later single number, which may be the real count, merely followed this site upwards.
inline bool is_followed(size_t site, const Run& before, Run& after) {
    for (size_t later = site + 1; later < before.progress.size(); ++later) {
        const Progress &was = before.progress[later], &now = after.of(later);
        const bool is_number = !sites[later].is_text && !sites[later].is_unprinted;
        if (is_number && now.times == was.times && now.allowed == was.allowed && now.last > was.last) return true;
    }
    return false;
}

// A site is a count if raising it makes the input longer by at least as much.
inline void find_counts(Run valid) {
    for (size_t site = 0; site < valid.progress.size(); ++site) {
        const Progress before = valid.progress[site];
        if (sites[site].is_count || sites[site].is_text || before.times == 0) continue;
        const double usual = before.sum / double(before.times);
        if (std::abs(usual) > SMALL_BYTES) continue;
        sites[site].is_count = true;
        bool is_count = false;
        for (const Number step : {12, 13, 2}) {
            Plan plan = valid.plan;
            plan.of(site) = {Mode::Greatest, 0, false, std::max(before.greatest + step, 1LL)};
            Run after = drawn(plan, 20 * SMALL_BYTES);
            if (is_followed(site, valid, after)) continue;
            const Progress& now = after.of(site);
            const double rise = now.sum / double(std::max(now.times, 1LL)) - usual;
            // A small number that is read many times is more likely the kind of a query.
            const double least_rise = before.times > 1 || now.times > 1 ? 4 : 1;
            is_count |= rise >= least_rise && now.times <= 2 * before.times &&
                        double(after.cells - valid.cells) >= 0.9 * rise * double(now.times);
        }
        sites[site].is_count = is_count;
        // A count is drawn in another way, so the later sites need a run to be compared with anew.
        if (is_count) valid = drawn(valid.plan, SMALL_BYTES);
        if (!valid.is_valid) return;
    }
}

inline Plan any_plan() {
    Plan plan{dice.next(), dice.within({1, 6}), {}};
    for (size_t site = 0; site < sites.size(); ++site) {
        plan.of(site) = {dice.one_in(2) ? Mode::Uniform : any_mode(sites[site], dice), dice.next(), false, 0};
    }
    return plan;
}

// Plans that have given a valid small input. There may be none.
inline std::vector<Plan> find_plans() {
    constexpr size_t ENOUGH = 24;
    std::vector<Plan> plans;
    for (const Budget budget(2000000); plans.size() < ENOUGH && budget.lasts();) {
        const Run run = with_other_modes(drawn(any_plan(), SMALL_BYTES), Budget(40000));
        if (!run.is_valid) continue;
        find_counts(run);
        plans.push_back(run.plan);
    }
    return plans;
}

}  // namespace ojkit
