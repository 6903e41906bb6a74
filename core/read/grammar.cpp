#include "core/read/grammar.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "core/read/diagnose.h"
#include "core/read/fast_path.h"
#include "core/read/number.h"

namespace frogjump {
namespace {

// Longer than any number, so an element cut off here is refused without reading the rest of it.
constexpr std::size_t max_element_length = 40;

constexpr char32_t none = 0;
constexpr char32_t white_space = ' ';

constexpr char32_t closer_for(char32_t code) {
  switch (code) {
    case '[':
      return ']';
    case '(':
      return ')';
    case '{':
      return '}';
    default:
      return none;
  }
}

constexpr bool is_closer(char32_t code) {
  return code == ']' || code == ')' || code == '}';
}

constexpr bool is_letter(char32_t code) {
  return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
}

constexpr bool is_padding(char32_t code) {
  return is_space(code) || code == no_break_space;
}

constexpr bool ends_element(char32_t code) {
  return code == ',' || code == ';' || code == ':' || is_closer(code) || is_padding(code) ||
         code == end_of_text;
}

std::string separator_name(char32_t separator) {
  if (separator == white_space) return "white space";
  return separator == ',' ? "a comma" : "a semicolon";
}

class ListReader {
 public:
  ListReader(Cursor text, std::string_view name, Pace pace)
      : cursor_(text),
        name_(name),
        use_runs_(pace == Pace::fast && text.encoding() == Encoding::utf8) {}

  std::vector<Position> read() && {
    read_opening();
    list_.reserve(std::min(cursor_.bytes().size() / 2 + 1, max_stones));
    read_first_element();
    while (read_separator()) append(next_element());
    read_closing();
    return std::move(list_);
  }

 private:
  void read_opening() {
    cursor_.skip(byte_order_mark);
    skip_padding();
    if (cursor_.peek() == end_of_text) {
      throw InputError("the text is blank up to its end at byte " +
                       std::to_string(cursor_.offset()) +
                       "; to treat blank as missing, pass nullif(" + std::string(name_) + ", '')");
    }
    skip_label();
    start_ = cursor_.offset();
    closer_ = closer_for(cursor_.peek());
    if (closer_ == none) return;
    cursor_.advance();
    skip_padding();
    if (cursor_.peek() == closer_) fail_at(start_, cause::empty);
  }

  void skip_label() {
    if (cursor_.peek() != 's') return;
    const Cursor before = cursor_;
    if (std::ranges::all_of(std::u32string_view(U"stones"),
                            [this](char32_t code) { return cursor_.skip(code); })) {
      skip_padding();
      if (cursor_.skip('=')) {
        skip_padding();
        return;
      }
    }
    cursor_ = before;
  }

  // The first element also tells a list from the other things that a column may hold.
  void read_first_element() {
    const bool bare = closer_ == none;
    const bool word = is_letter(cursor_.peek());
    const std::string_view written = next_element();
    if (closer_ == '}' && cursor_.peek() == ':') fail_at(start_, cause::object);
    if (bare && written == "null") fail_at(start_, cause::null);
    if (bare && word) {
      fail_at(start_, "starts with a word, not a list like [0,1,3]; remove any title or header");
    }
    append(written);
    if (bare && cursor_.peek() == end_of_text) fail_at(start_, cause::lone_number);
    if (bare && list_.front() != 0) {
      fail_at(start_,
              "has no brackets and does not start with 0, so it may begin with a count or hold a "
              "thousands separator; put the list in [ ]");
    }
  }

  // Returns the element as written, and moves past it and the padding after it.
  std::string_view next_element() {
    const std::size_t start = cursor_.offset();
    const char32_t first = cursor_.peek();
    if (closer_for(first) != none) throw bad_element(list_, name_, cursor_, cause::nested);
    if (first == end_of_text) {
      const std::string after = list_.empty() ? "" : "after a trailing separator, ";
      fail_at_end(after + "where " + element(name_, list_.size()) + " should be");
    }
    if (ends_element(first)) {
      fail_at(start, "stands where " + element(name_, list_.size()) +
                         " should be; add the stone or remove the spare separator");
    }

    for (std::size_t length = 1; length <= max_element_length; ++length) {
      cursor_.advance();
      if (first != '"' ? ends_element(cursor_.peek()) : cursor_.skip('"')) break;
    }
    const std::string_view written = cursor_.since(start, buffer_);
    element_end_ = cursor_.offset();
    spaced_ = skip_padding();
    return written;
  }

  void append(std::string_view written) {
    const bool quoted = written.size() >= 2 && written.front() == '"' && written.back() == '"';
    append_number(list_, name_, quoted ? written.substr(1, written.size() - 2) : written, written);
  }

  // Returns whether an element must follow.
  bool read_separator() {
    const char32_t code = cursor_.peek();
    if (code == end_of_text || is_closer(code)) return false;
    if (code != ',' && code != ';') {
      if (!spaced_) fail_on_missing_separator();
      // What cannot start a number is better reported as that than as a change of separator.
      if (is_digit(code) || code == '-' || code == '"') agree_on(white_space, element_end_);
      return true;
    }

    agree_on(code, cursor_.offset());
    cursor_.advance();
    if (code == ',' && use_runs_) {
      cursor_.move_to(read_run(cursor_.bytes(), cursor_.offset(), list_));
    }
    skip_padding();
    const bool trailing_comma = code == ',' && is_closer(cursor_.peek());
    return !trailing_comma;
  }

  void agree_on(char32_t separator, std::size_t offset) {
    if (separator_ != none && separator_ != separator) {
      fail_at(offset, "mixes separators, " + separator_name(separator) + " after " +
                          separator_name(separator_) +
                          "; use one kind, and no thousands separator or decimal comma");
    }
    separator_ = separator;
  }

  void read_closing() {
    if (closer_ == none) {
      if (cursor_.peek() == end_of_text) return;
      fail_at(cursor_.offset(), "closes a bracket that was never opened");
    }
    if (!cursor_.skip(closer_)) {
      const std::string closer(1, static_cast<char>(closer_));
      if (cursor_.peek() == end_of_text) fail_at_end("without the closing " + closer);
      fail_at(cursor_.offset(), "is the wrong bracket; close the list with " + closer);
    }
    skip_padding();
    if (cursor_.peek() == end_of_text) return;
    fail_at(cursor_.offset(), why_not_allowed(cursor_.peek()).value_or(cause::after_the_list));
  }

  // Returns whether there was white space, which unlike a no-break space can separate.
  bool skip_padding() {
    bool spaced = false;
    for (; is_padding(cursor_.peek()); cursor_.advance()) spaced |= is_space(cursor_.peek());
    return spaced;
  }

  [[noreturn]] void fail_on_missing_separator() const {
    if (cursor_.offset() > element_end_) {
      fail_at(element_end_,
              "has a no-break space, which does not separate stones; use a comma, or remove it if "
              "it is a thousands separator");
    }
    fail_at(element_end_, why_not_allowed(cursor_.peek())
                              .value_or("does not start with a separator; put a comma here"));
  }

  [[noreturn]] void fail_at(std::size_t offset, std::string_view cause) const {
    Cursor place = cursor_;
    place.move_to(offset);
    throw InputError("'" + excerpt(place) + "' at byte " + std::to_string(offset) + " " +
                     std::string(cause));
  }

  [[noreturn]] void fail_at_end(const std::string& lack) const {
    throw InputError("the text ends at byte " + std::to_string(cursor_.offset()) + " " + lack +
                     "; is it cut short?");
  }

  Cursor cursor_;
  std::string_view name_;
  bool use_runs_;
  std::vector<Position> list_;
  std::string buffer_;
  std::size_t start_ = 0;  // of the list, after any label
  char32_t closer_ = none;
  char32_t separator_ = none;
  std::size_t element_end_ = 0;
  bool spaced_ = false;  // whether white space followed the last element
};

}  // namespace

std::vector<Position> read_text_list(Cursor text, std::string_view name, Pace pace) {
  return ListReader(text, name, pace).read();
}

}  // namespace frogjump
