// Reads of words and lines, which follow a pattern.
#pragma once

#include "reading.hpp"

namespace ojkit {

constexpr size_t MOST_WORDS_KEPT = 100000, LONGEST_WORD_KEPT = 500;

class TextDraw {
public:
    TextDraw(size_t at, bool is_whole_line) : site(at), may_have_spaces(is_whole_line) {}

    std::string text() {
        const Site& facts = sites[site];
        const Choice choice = run.plan.of(site);
        const bool copies = facts.is_free_text || choice.mode == Mode::Example;
        if (copies && !facts.examples.empty()) return run.of(site).random.among(facts.examples).text;
        if (choice.mode == Mode::LikeExample && !facts.examples.empty()) return like_an_example(choice.salt);
        if (const std::string* word = choice.mode == Mode::Earlier ? earlier_word(choice.salt) : nullptr) return *word;
        if (facts.form.size() > 1) {
            const Range forms{0, Number(facts.form.size()) - 1};
            add(facts.form[size_t(Draw{run, site, forms, run.list_length}.value())]);
        } else if (facts.form[0].size() == 1 && facts.form[0][0].group.empty()) {
            add_row(facts.form[0][0]);
        } else {
            add(facts.form[0]);
        }
        return drawn;
    }

private:
    Run& run = *current;
    size_t site;
    bool may_have_spaces;
    std::string drawn;

    // Those like the longest example seldom repeat.
    std::string like_an_example(Bits salt) const {
        const std::vector<Value>& examples = sites[site].examples;
        Random& random = run.of(site).random;
        std::string text = random.among(examples).text;
        for (int tries = salt % 2 ? 8 : 0; tries > 0; --tries) {
            const std::string& other = random.among(examples).text;
            if (other.size() > text.size()) text = other;
        }
        for (char& letter : text) {
            for (const Range kind : {Range{'a', 'z'}, Range{'A', 'Z'}, Range{'1', '9'}}) {
                if (letter == kind.clamp(letter)) letter = char(random.within(kind));
            }
        }
        return text;
    }

    // Always one of another site's, or else now and then one of its own. Null for a new word.
    const std::string* earlier_word(Bits salt) const {
        const size_t source = size_t(salt % (site + 1));
        Random& random = run.of(site).random;
        const std::vector<std::string>& words = run.of(source).words;
        const bool is_mixed = source == site || mix(salt, 3) % 3 == 0;
        if (words.empty() || (is_mixed && random.one_in(2))) return nullptr;
        const std::string& word = random.among(words);
        const bool fits = match_from(sites[site].form, word, 0) == word.size() &&
                          (may_have_spaces || word.find(' ') == std::string::npos);
        return fits ? &word : nullptr;
    }

    std::string letters_of(const Piece& piece) const {
        const std::string& seen = sites[site].example_letters;
        std::string letters;
        for (const char letter : piece.letters) {
            const bool is_usual = seen.empty() ? letter >= 'a' && letter <= 'z'
                                               : seen.find(letter) != std::string::npos;
            if ((is_usual || !piece.is_negated) && (may_have_spaces || letter != ' ')) letters += letter;
        }
        if (letters.empty()) reject();
        return letters;
    }

    Number length_of(const Piece& piece) {
        if (piece.times.span() <= 1 && piece.times.least == 0) return run.of(site).random.within(piece.times);
        if (piece.times.span() == 0) return piece.times.least;
        const size_t length = site_at(-2 - sites[site].line, std::string(site, '#'), false);
        const bool is_open = piece.times.most == WITHOUT_END;
        if (is_open && !sites[length].is_open_ended) {
            sites[length].is_open_ended = true;
            sites[length].longest = sites[site].longest;
        }
        // A pattern that allows an empty line seldom means it.
        const Range lengths{piece.times.clamp(1), piece.times.most};
        const Number count = unprinted_count(length, lengths, is_open ? sites[length].longest : lengths.most);
        if (drawn.size() + run.text.size() + size_t(count) <= run.most_bytes) return count;
        run.is_too_long = true;
        reject();
    }

    // Its letters are drawn as numbers are, so a text can be sorted, or a row of a grid.
    void add_row(const Piece& piece) {
        const std::string letters = letters_of(piece);
        const Number length = length_of(piece);
        const Mode mode = run.plan.of(site).mode;
        Progress& own = run.of(site);
        own.row = own.index == 0 ? 0 : own.row + 1;
        if (length > 1 && mode != Mode::Grid && mode != Mode::Matrix) own.index = 0;
        own.width = length;
        const Range places{0, Number(letters.size()) - 1};
        for (own.column = 0; own.column < length; ++own.column) {
            const Number place = Draw{run, site, places, length > 1 ? length : run.list_length}.value();
            drawn += letters[size_t(places.clamp(place))];
        }
    }

    void add(const std::vector<Piece>& pieces) {
        for (const Piece& piece : pieces) {
            const std::string letters = piece.group.empty() ? letters_of(piece) : "";
            for (Number left = length_of(piece); left > 0; --left) {
                Random& random = run.of(site).random;
                if (letters.empty()) {
                    add(random.among(piece.group));
                } else {
                    drawn += letters[random.below(letters.size())];
                }
            }
        }
    }
};

bool matches(const std::string& form, const std::string& word) {
    return match_from(PatternParser(form).alternatives(), word, 0) == word.size();
}

inline std::string read_text(const std::string& form, size_t site, const char* ends) {
    Site& facts = sites[site];
    if (facts.form.empty() || facts.form_text != form) {
        facts.form_text = form;
        facts.form = PatternParser(facts.form_text).alternatives();
    }
    std::string text;
    if (current->source) {
        text = *ends ? source_until(ends) : current->source->substr(current->position++, 1);
    } else if (const Value* settled = settled_value(site)) {
        text = settled->text;
    } else {
        text = TextDraw(site, *ends != ' ').text();
        // Judges tidy the spaces in their data, and programs rely on it.
        const bool is_padded = *ends && !text.empty() && (text[0] == ' ' || text.back() == ' ');
        if (is_padded && !facts.is_free_text) reject();
    }
    const bool is_trusted = current->source || facts.is_free_text || text.size() > 200;
    if (!is_trusted && *ends && match_from(facts.form, text, 0) != text.size()) reject();
    print(text.data(), text.size());
    current->cells += std::max(Number(text.size()), 1LL);
    std::vector<std::string>& words = current->of(site).words;
    if (*ends && words.size() < MOST_WORDS_KEPT && text.size() <= LONGEST_WORD_KEPT) words.push_back(text);
    note_read(site, {Number(text.size()), text});
    return text;
}

std::string read_word(const std::string& form, const std::string& name, Line line) {
    return read_text(form, site_at(line.number, name, true), " \n");
}

std::string read_line(const std::string& form, const std::string& name, Line line) {
    const std::string text = read_text(form, site_at(line.number, name, true), "\n");
    read_exactly('\n');
    return text;
}

char read_character(Line line) { return read_text("[^]", site_at(line.number, "", true), "")[0]; }

}  // namespace ojkit
