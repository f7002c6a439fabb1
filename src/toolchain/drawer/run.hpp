// One pass through the validator, and what it has read so far.
#pragma once

#include "grid.hpp"
#include "plan.hpp"

namespace ojkit {

struct Read {
    size_t site;
    Value value;
};
using Tape = std::vector<Read>;

// A site's part in one run.
struct Progress {
    Random random;
    // Since the list that it is reading began.
    Bits index = 0, skipped = 0;
    Number row = 0, column = 0, width = 0, line = -1;
    Grid grid;
    // Reads of an edge's other end, which its first end chose.
    Number other_ends = 0;
    Number times = 0, last = 0, greatest = 0;
    double sum = 0;
    // The most that the validator would have allowed.
    Number allowed = 0;
    std::vector<Value> given;
    // The first words that it has read.
    std::vector<std::string> words;
};

struct Run {
    Plan plan;
    // Reads take their values from this text if there is one, and otherwise from `given` while it
    // lasts. Only then do they draw.
    const std::string* source = nullptr;
    size_t position = 0;
    size_t given_left = 0;
    bool may_draw = true;
    bool keeps_tape = false;
    size_t most_bytes = 0;

    std::vector<Progress> progress;
    Tape tape;
    std::string text;
    // Numbers and letters.
    Number cells = 0;
    Number lines = 0, previous = 0, list_length = 0;
    bool has_other_end = false, is_closing = false;
    Number other_end = 0, records = 0;
    // The sites read last, the latest first.
    size_t recent[3] = {0, 0, 0};
    // A bit for each check that has held, by its line.
    Bits checks = 0;
    bool is_valid = false, is_rejected = false, is_too_long = false;

    Progress& of(size_t site) {
        while (progress.size() <= site) {
            // References to one are held while others are added.
            progress.reserve(MOST_SITES);
            progress.emplace_back();
            progress.back().random.state = mix(plan.seed, progress.size());
        }
        return progress[site];
    }

    void give(const Tape& values) {
        for (const Read& read : values) of(read.site).given.push_back(read.value);
        given_left = values.size();
    }

    // How far it got. Runs of different sizes can be compared by this.
    int score() const {
        int reached = __builtin_popcountll(checks);
        for (const Progress& site : progress) reached += site.times > 0;
        return reached;
    }
};

}  // namespace ojkit
