// Takes a plan that works for small inputs up to the largest size that the validator allows.
#pragma once

#include "survey.hpp"

namespace ojkit {

constexpr size_t LARGE_BYTES = 64 << 20;
// Judges do not make every test in one input as large as it may be.
constexpr size_t BYTES_OF_MANY_TESTS = 200 << 10;

inline bool is_size(size_t site) { return sites[site].is_count && !sites[site].counts_tests; }

inline Plan with_ceiling(Plan plan, Number ceiling) {
    for (size_t site = 0; site < sites.size(); ++site) {
        if (is_size(site)) plan.of(site).ceiling = ceiling;
    }
    return plan;
}

inline bool is_tied_length(Run& run, size_t site) {
    return sites[site].is_unprinted && run.plan.of(site).mode == Mode::Earlier;
}

inline bool could_grow(Run& run, size_t site) {
    const Progress& own = run.of(site);
    return sites[site].is_count && own.times > 0 && !is_tied_length(run, site) &&
           own.greatest < own.allowed;
}

// Whether it is as large as the bounds allow, or as the validator's own checks do.
inline bool is_full_size(Run& run, bool met_byte_limit) {
    bool has_reached_all = true;
    Number largest_bound = 0;
    for (size_t site = 0; site < sites.size(); ++site) {
        const Progress& own = run.of(site);
        if (!is_size(site) || own.times == 0 || is_tied_length(run, site)) continue;
        has_reached_all &= own.greatest > own.allowed / 2;
        largest_bound = std::max(largest_bound, own.allowed);
    }
    return has_reached_all || (!met_byte_limit && run.cells > largest_bound / 2);
}

class Growth {
public:
    Run best;
    bool met_byte_limit = false;

    Growth(Plan plan, size_t byte_limit) : most_bytes(byte_limit) {
        for (size_t site = 0; site < sites.size(); ++site) {
            Choice& choice = plan.of(site);
            choice.is_wide = true;
            if (!sites[site].is_count) continue;
            if (!sites[site].is_unprinted || choice.mode != Mode::Earlier) choice.mode = Mode::Greatest;
            choice.ceiling = 1;
        }
        best = with_other_modes(drawn(with_ceiling(plan, 6), most_bytes), Budget(100000));
    }

    // All sizes together for as long as that works, and then one at a time.
    void grow(Budget budget) {
        for (const Number ceiling : {30, 360, 4320, 51840, 1000000, 10000000}) {
            if (!best.is_valid || !can_grow() || !budget.lasts()) break;
            if (!attempt(with_ceiling(best.plan, ceiling))) break;
        }
        for (size_t site = 0; site < sites.size(); ++site) {
            if (best.is_valid && is_size(site)) raise(site, budget);
        }
    }

    void add_tests(Budget budget) {
        bool has_sizes = false;
        for (size_t site = 0; site < sites.size(); ++site) has_sizes |= is_size(site);
        if (has_sizes) most_bytes = std::min(most_bytes, BYTES_OF_MANY_TESTS);
        const bool had_met_limit = met_byte_limit;
        for (size_t site = 0; site < sites.size(); ++site) {
            if (sites[site].counts_tests && 2 * best.text.size() < most_bytes) raise(site, budget);
        }
        met_byte_limit = had_met_limit;
    }

    bool can_grow() {
        for (size_t site = 0; site < sites.size(); ++site) {
            if (is_size(site) && could_grow(best, site)) return true;
        }
        return false;
    }

private:
    size_t most_bytes;

    bool attempt(const Plan& plan) {
        Run run = drawn(plan, most_bytes);
        met_byte_limit |= run.is_too_long;
        if (run.is_too_long) return false;
        const Budget mending(60000 + 2 * run.cells);
        run = with_other_modes(std::move(run), mending);
        if (!run.is_valid || run.cells <= best.cells) return false;
        best = std::move(run);
        return true;
    }

    // Closes in on the largest ceiling that works.
    void raise(size_t site, Budget budget) {
        Number refused = 0;
        while (could_grow(best, site) && budget.lasts()) {
            const Number now = std::max(best.of(site).greatest, 1LL);
            Number next = best.of(site).allowed;
            if (refused > 0) next = Number(std::sqrt(double(now) * double(refused)));
            if (next <= now || (refused > 0 && refused < now + now / 4)) return;
            Plan plan = best.plan;
            plan.of(site).ceiling = next;
            if (refused == 0) plan.of(site).mode = Mode::Greatest;
            if (!attempt(plan) || best.of(site).greatest <= now) refused = next;
        }
    }
};

// A length that its pattern leaves open is often bounded by a check after it.
inline void find_longest_texts(const Plan& small) {
    constexpr Number BEYOND_ANY_BOUND = 2000001;
    for (size_t site = 0; site < sites.size(); ++site) {
        if (!sites[site].is_open_ended) continue;
        const Number usual = sites[site].longest;
        const auto is_allowed = [&](Number length) {
            Plan plan = small;
            plan.size = 0;
            plan.of(site) = {Mode::Greatest, 0, false, length};
            sites[site].longest = length;
            return drawn(plan, LARGE_BYTES).is_valid;
        };
        Number allowed = usual, refused = usual;
        while (refused < BEYOND_ANY_BOUND && is_allowed(refused)) allowed = refused, refused *= 4;
        const bool has_bound = refused < BEYOND_ANY_BOUND;
        while (has_bound && refused - allowed > 1) {
            const Number middle = (allowed + refused) / 2;
            (is_allowed(middle) ? allowed : refused) = middle;
        }
        sites[site].longest = has_bound ? allowed : usual;
    }
}

}  // namespace ojkit
