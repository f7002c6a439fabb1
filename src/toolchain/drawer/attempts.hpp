// Runs the validator, and changes a plan until the validator is content.
#pragma once

#include <ctime>

#include "texts.hpp"

// The validator's own.
extern "C" int validator_main(int, char**) __asm__(OJKIT_MAIN_SYMBOL);

namespace ojkit {

constexpr size_t SMALL_BYTES = 1500;
// What a run costs before it reads anything, in cells.
constexpr Number WORK_OF_A_RUN = 40;
// Searches are bounded by their work, so that they end alike on every machine. This only stops
// those of a validator that is slow in itself, which takes seconds more than its cells should.
constexpr double MOST_EXTRA_SECONDS = 3, SECONDS_FOR_A_CELL = 2e-7;

inline Number work = 0;
inline Random dice;

inline bool is_out_of_time() {
    static Number next_look = 0;
    static bool is_late = false;
    if (work < next_look || is_late) return is_late;
    next_look = work + 2000;
    is_late = double(std::clock()) / CLOCKS_PER_SEC > MOST_EXTRA_SECONDS + SECONDS_FOR_A_CELL * double(work);
    return is_late;
}

class Budget {
public:
    explicit Budget(Number cells) : end(work + cells) {}
    bool lasts() const { return work < end && !is_out_of_time(); }

private:
    Number end;
};

inline Run finished(Run run) {
    char name[] = "validator";
    char* arguments[] = {name, nullptr};
    current = &run;
    try {
        run.is_valid = validator_main(1, arguments) == 0 && !run.is_rejected;
    } catch (...) {
        run.is_valid = false;
    }
    current = nullptr;
    work += run.cells + WORK_OF_A_RUN;
    return run;
}

inline Run drawn(const Plan& plan, size_t most_bytes, const Tape& start = {}) {
    Run run;
    run.plan = plan, run.most_bytes = most_bytes, run.keeps_tape = most_bytes <= SMALL_BYTES;
    run.give(start);
    return finished(std::move(run));
}

inline Run parsed(const std::string& input) {
    Run run;
    run.source = &input, run.most_bytes = input.size(), run.keeps_tape = true, run.may_draw = false;
    return finished(std::move(run));
}

inline Run replayed(const Tape& tape, size_t most_bytes) {
    Run run;
    run.most_bytes = most_bytes, run.keeps_tape = true, run.may_draw = false;
    run.give(tape);
    return finished(std::move(run));
}

inline void change_choice(Plan& plan, size_t site) {
    Choice& choice = plan.of(site);
    const bool is_large = sites[site].is_count && choice.ceiling > 0;
    if (is_large || !dice.one_in(3)) choice.mode = is_large ? any_large_mode(dice) : any_mode(sites[site], dice);
    choice.salt = dice.next();
    if (dice.one_in(2)) choice.is_wide = !choice.is_wide;
}

// Changes one site at a time, mostly one that was read just before the validator objected, and
// keeps each change that gets no less far.
inline Run with_other_modes(Run best, Budget budget) {
    while (!best.is_valid && !sites.empty() && budget.lasts()) {
        Plan plan = best.plan;
        plan.seed = dice.next();
        if (!dice.one_in(6)) {
            change_choice(plan, dice.one_in(4) ? dice.below(sites.size()) : best.recent[dice.below(3)]);
        }
        Run next = drawn(plan, best.most_bytes);
        if (next.is_valid || next.score() >= best.score()) best = std::move(next);
    }
    return best;
}

// Takes back the last few values and draws them again, for as long as that gets further.
inline Run with_other_values(Run best, Budget budget) {
    while (!best.is_valid && !best.is_too_long && !best.tape.empty() && budget.lasts()) {
        Tape start = best.tape;
        do start.pop_back();
        while (!start.empty() && dice.one_in(2));
        Plan plan = best.plan;
        plan.seed = dice.next();
        Run next = drawn(plan, best.most_bytes, start);
        if (next.is_valid || next.tape.size() >= best.tape.size()) best = std::move(next);
    }
    return best;
}

// A line with its name, whether it is of full size, and its length in bytes; then the input.
inline void emit(const std::string& name, bool is_full, const std::string& input) {
    std::printf("%s %d %s\n", name.c_str(), int(is_full), std::to_string(input.size()).c_str());
    std::fwrite(input.data(), 1, input.size(), stdout);
    std::fflush(stdout);
}

// False for an input that has been asked about before.
inline bool is_new(const std::string& input) {
    static std::vector<Bits> seen;
    const Bits hash = hash_of(input);
    if (std::find(seen.begin(), seen.end(), hash) != seen.end()) return false;
    seen.push_back(hash);
    return true;
}

}  // namespace ojkit
