// The validator's reads: each takes its value from a text, from a tape or from a draw.
#pragma once

#include <charconv>
#include <cstdio>
#include <cstdlib>

#include "reads.hpp"
#include "values.hpp"

namespace ojkit {

// No statement says how long a list that runs to the end may be.
constexpr Number MOST_RECORDS = 20;
// Where a statement gives no bound for its number of tests, validators make this one up.
constexpr Number MADE_UP_TESTS = 100000;

struct Rejected {};

inline Run* current = nullptr;

void reject() {
    current->is_rejected = true;
    throw Rejected();
}

void note_check(int line) { current->checks |= Bits(1) << line % 64; }

void note_test_case() {
    if (!sites.empty() && sites[0].is_count) sites[0].counts_tests = true;
}

inline bool names_tests(std::string name) {
    for (char& letter : name) letter = char(letter | 32);
    const auto has = [&](const char* word) { return name.find(word) != std::string::npos; };
    return name == "t" || name == "tc" || has("test") || has("case") || has("data");
}

// Digits in a name are an index, and do not make it another site.
inline size_t site_at(int line, const std::string& name, bool is_text) {
    Bits key = is_text;
    for (const char letter : name) key = letter >= '0' && letter <= '9' ? key : key * 31 + Bits(letter);
    for (size_t at = 0; at < sites.size(); ++at) {
        if (sites[at].line == line && sites[at].name == key) return at;
    }
    if (sites.size() == MOST_SITES) reject();
    // References to sites are held while others are added.
    sites.reserve(MOST_SITES);
    Site& site = sites.emplace_back();
    site.line = line, site.name = key, site.is_text = is_text;
    site.is_count = site.is_unprinted = line < 0;
    site.counts_tests = line == -1 || (sites.size() == 1 && names_tests(name));
    return sites.size() - 1;
}

inline void print(const char* start, size_t length) {
    current->text.append(start, length);
    if (current->text.size() <= current->most_bytes) return;
    current->is_too_long = true;
    reject();
}

inline std::string source_until(const char* ends) {
    Run& run = *current;
    const size_t start = run.position;
    run.position = std::min(run.source->find_first_of(ends, start), run.source->size());
    return run.source->substr(start, run.position - start);
}

// A site that has not been read on this line begins a row.
inline void move_to_next_cell(Progress& own) {
    if (own.line == current->lines) {
        ++own.column;
        return;
    }
    if (own.index > 0) own.width = own.column + 1;
    own.row = own.index == 0 ? 0 : own.row + 1;
    own.line = current->lines, own.column = 0;
}

inline void note_read(size_t site, const Value& value) {
    Run& run = *current;
    Progress& own = run.of(site);
    own.greatest = own.times == 0 ? value.number : std::max(own.greatest, value.number);
    ++own.times, own.last = value.number, own.sum += double(value.number);
    if (run.recent[0] != site) {
        if (run.recent[1] != site) run.recent[2] = run.recent[1];
        run.recent[1] = run.recent[0], run.recent[0] = site;
    }
    if (sites[site].is_unprinted) return;
    if (run.keeps_tape) run.tape.push_back({site, value});
    if (!sites[site].is_count) return;
    // The lists that it counts begin here.
    run.list_length = value.number;
    for (size_t later = site + 1; later < run.progress.size(); ++later) {
        run.progress[later].index = run.progress[later].skipped = 0;
        run.progress[later].width = 0;
    }
}

inline Number unprinted_count(size_t site, Range range, Number usual_most) {
    const bool is_tied = current->plan.of(site).mode == Mode::Earlier;
    if (!is_tied) range.most = range.clamp(usual_most);
    Progress& own = current->of(site);
    own.allowed = std::max(own.allowed, range.most);
    const Number count = Draw{*current, site, range, 1}.value();
    note_read(site, {count, ""});
    return count;
}

inline bool has_enough_records(Number so_far) {
    if (current->records == 0) {
        current->records = unprinted_count(site_at(-1, "", false), {1, MOST_RECORDS}, MOST_RECORDS);
    }
    return so_far >= current->records;
}

// Null if the value is to be drawn.
inline const Value* settled_value(size_t site) {
    Run& run = *current;
    if (size_t(run.of(site).times) < run.of(site).given.size()) {
        --run.given_left;
        return &run.of(site).given[size_t(run.of(site).times)];
    }
    if (!run.may_draw) reject();
    if (sites[site].starts_closing_line && has_enough_records(run.of(site).times)) run.is_closing = true;
    return run.is_closing && !sites[site].examples.empty() ? &sites[site].examples.back() : nullptr;
}

inline Number next_number(size_t site, Range range, Number list_length) {
    Run& run = *current;
    if (range.least > range.most) reject();
    const Range stated = range;
    if (sites[site].is_count && sites[site].counts_tests) {
        const bool is_made_up = range.most == MADE_UP_TESTS || range.most > 10 * MADE_UP_TESTS;
        if (is_made_up) range.most = range.clamp(MOST_RECORDS);
    }
    move_to_next_cell(run.of(site));
    Number number;
    if (const Value* settled = settled_value(site)) {
        number = stated.clamp(settled->number);
        ++run.of(site).index;
    } else if (run.has_other_end) {
        number = range.clamp(run.other_end);
        run.has_other_end = false;
        ++run.of(site).other_ends;
    } else {
        number = Draw{run, site, range, list_length}.value();
    }
    run.of(site).allowed = std::max(run.of(site).allowed, range.most);
    return number;
}

inline Number finish_number(size_t site, Number number) {
    note_read(site, {number, ""});
    ++current->cells;
    return current->previous = number;
}

inline Number read_at(size_t site, Range range, Number list_length) {
    Number number = 0;
    if (current->source) {
        const std::string word = source_until(" \n");
        const auto parsed = std::from_chars(word.data(), word.data() + word.size(), number);
        if (parsed.ec != std::errc() || number != range.clamp(number)) reject();
    } else {
        number = next_number(site, range, list_length);
    }
    char digits[24];
    print(digits, size_t(std::to_chars(digits, digits + sizeof digits, number).ptr - digits));
    return finish_number(site, number);
}

long long read_number(long long least, long long most, const std::string& name, Line line) {
    return read_at(site_at(line.number, name, false), {least, most}, current->list_length);
}

long long read_unbounded(Line line) {
    const size_t site = site_at(line.number, "", false);
    Range seen{1, 10};
    for (const Value& value : sites[site].examples) {
        seen = {std::min(seen.least, value.number), std::max(seen.most, value.number)};
    }
    const Range any{-WITHOUT_END * WITHOUT_END, WITHOUT_END * WITHOUT_END};
    return read_at(site, current->may_draw ? seen : any, current->list_length);
}

std::vector<long long> read_numbers(int count, long long least, long long most,
                                    const std::string& name, Line line) {
    const size_t site = site_at(line.number, name, false);
    const Mode mode = current->plan.of(site).mode;
    if (mode == Mode::Ascending || mode == Mode::Descending) current->of(site).index = 0;
    std::vector<long long> numbers;
    for (int at = 0; at < count; ++at) {
        if (at > 0) read_exactly(' ');
        current->of(site).width = count;
        numbers.push_back(read_at(site, {least, most}, count));
    }
    return numbers;
}

// It is drawn as a whole number of its last places.
double read_decimal(double least, double most, int most_places, const std::string& name, Line line) {
    constexpr int FINEST = 6;
    const size_t site = site_at(line.number, name, false);
    int& places = sites[site].decimal_places;
    if (most_places >= 0) places = std::min(most_places, FINEST);
    std::string word = current->source ? source_until(" \n") : "";
    if (most_places < 0 && word.find('.') != std::string::npos) {
        places = std::max(places, std::min(int(word.size() - word.find('.')) - 1, FINEST));
    }
    const double scale = std::pow(10.0, places);
    const auto scaled = [&](double value) { return std::max(-1e18, std::min(1e18, value * scale)); };
    Number number = std::llround(scaled(std::atof(word.c_str())));
    if (!current->source) {
        const Range range{Number(std::ceil(scaled(least))), Number(std::floor(scaled(most)))};
        number = next_number(site, range, current->list_length);
        char digits[40];
        std::snprintf(digits, sizeof digits, "%.*f", places, double(number) / scale);
        word = digits;
    }
    print(word.data(), word.size());
    return double(finish_number(site, number)) / scale;
}

char read_exactly(char wanted) {
    Run& run = *current;
    if (run.source && (*run.source)[std::min(run.position++, run.source->size())] != wanted) reject();
    print(&wanted, 1);
    if (wanted == '\n') ++run.lines, run.has_other_end = false;
    return wanted;
}

bool is_at_end() {
    const Run& run = *current;
    if (run.source) return run.position >= run.source->size();
    if (run.given_left > 0 || !run.may_draw) return run.given_left == 0;
    Number most_read = 0;
    for (const Progress& site : run.progress) most_read = std::max(most_read, site.times);
    // A record is at least a line.
    return has_enough_records(std::min(run.lines, most_read));
}

}  // namespace ojkit
