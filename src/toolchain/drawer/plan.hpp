// A site is one read in the validator's source. A plan says how each site draws its values.
#pragma once

#include "pattern.hpp"

namespace ojkit {

enum class Mode {
    Uniform, Least, Greatest, Ends, NearGreatest, Middle, Logarithmic, Constant, FewValues,
    Distinct, Ascending, Descending, Consecutive, UpToIndex,
    // These look at the number before.
    AbovePrevious, BelowPrevious, UnlikePrevious,
    // The value of an earlier site, as when a row is as long as the grid is wide, or a query names
    // a word of the list before it.
    Earlier,
    PowerOfTwo, PowerOfThree,
    // These also choose the next number, as the other end of an edge.
    Tree, Path, Star, Graph,
    Grid, Matrix,
    // A text with capitals, small letters and digits where an example has them.
    LikeExample,
    // A value that this site has in one of the problem's own inputs.
    Example,
};

struct Value {
    Number number = 0;
    std::string text;
};

struct Site {
    int line = 0;
    Bits name = 0;
    bool is_text = false;
    // Its value decides how much more is read.
    bool is_count = false;
    // It counts the separate tests in one input.
    bool counts_tests = false;
    // It is the length of a text, or of a list that runs to the end, and is not printed.
    bool is_unprinted = false;
    // The validator takes any text here, so only the examples show what the judge sends.
    bool is_free_text = false;
    // The last line of every example starts here, and is the same.
    bool starts_closing_line = false;
    std::vector<Value> examples;
    std::string example_letters;
    int decimal_places = 0;
    // For a length that its pattern does not bound.
    Number longest = 10;
    bool is_open_ended = false;
    std::string form_text;
    Alternatives form;
};

constexpr size_t MOST_SITES = 400;

// All that have been met, in the order of their first reads.
inline std::vector<Site> sites;

struct Choice {
    Mode mode = Mode::Uniform;
    // Chooses among the mode's variations.
    Bits salt = 0;
    // Otherwise its values stay near zero, where they meet each other and are easy to read.
    bool is_wide = false;
    // For a count. Without one, the plan's `size` applies.
    Number ceiling = 0;
};

struct Plan {
    Bits seed = 0;
    // How far a count may be above its least.
    Number size = 3;
    std::vector<Choice> choices;

    Choice& of(size_t site) {
        if (site >= choices.size()) choices.resize(site + 1);
        return choices[site];
    }
};

inline Mode any_mode(const Site& site, Random& random) {
    static const std::vector<Mode> likely_for_text = {
        Mode::Uniform, Mode::Uniform, Mode::Grid, Mode::Grid, Mode::Example, Mode::LikeExample, Mode::Earlier};
    static const std::vector<Mode> for_length = {Mode::Uniform, Mode::Greatest, Mode::Earlier};
    if (site.is_unprinted) return random.among(for_length);
    if (site.is_text && !random.one_in(3)) return random.among(likely_for_text);
    if (random.one_in(4)) return Mode::Uniform;
    return Mode(random.below(size_t(Mode::Example) + 1));
}

// Those in which a count is at or near its ceiling.
inline Mode any_large_mode(Random& random) {
    static const std::vector<Mode> modes = {
        Mode::Greatest, Mode::Greatest, Mode::NearGreatest, Mode::NearGreatest, Mode::Earlier,
        Mode::Earlier,  Mode::Middle,   Mode::PowerOfTwo,   Mode::PowerOfThree};
    return random.among(modes);
}

}  // namespace ojkit
