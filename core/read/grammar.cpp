#include "core/read/grammar.h"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "core/read/collector.h"
#include "core/read/label.h"
#include "core/read/number.h"
#include "core/read/punctuation.h"

namespace frogjump {
namespace {

constexpr char32_t white_space = ' ';

class ListReader {
 public:
  ListReader(std::string_view bytes, Encoding encoding, ListKind kind, RunReader run_reader)
      : cursor_(bytes, encoding),
        kind_(kind),
        stones_(bytes, kind, encoding == Encoding::utf8 ? run_reader : nullptr) {}

  std::vector<Position> read() && {
    read_preamble();
    read_opener();
    read_element();
    if (opener_ == no_character) check_bare_start();
    while (read_separator()) read_element();
    read_closer();
    if (count_) check_count(*count_);
    return std::move(stones_).take();
  }

 private:
  void read_preamble() {
    cursor_.skip(byte_order_mark);
    skip_padding(cursor_);
    if (cursor_.peek() == end_of_text) {
      throw fault_in_whole(kind_, "text that ends", cursor_.offset(), cause::blank);
    }
    if (cursor_.bytes().starts_with("[0")) return;  // most rivers start so, and have no label
    label_ = skip_label(cursor_);
    if (label_ == Label::none) read_count();
    skip_padding(cursor_);
  }

  void read_count() {
    Cursor after = cursor_;
    const std::optional<Number> count = read_integer(after);
    if (!count || count->value < 1 || !skip_padding(after).has_line_end) return;
    if (after.peek() == end_of_text) return;
    if (Cursor label = after; skip_label(label) != Label::none) {
      fail_at(count->digits_begin, {"has both a count and a label; keep only one"});
    }
    count_ = count;
    cursor_ = after;
  }

  void read_opener() {
    start_ = cursor_.offset();
    if (!is_opener(cursor_.peek())) return;
    opener_ = cursor_.peek();
    cursor_.advance();
    skip_padding(cursor_);
    if (!cursor_.skip(closer_for(opener_))) return;
    skip_padding(cursor_);
    fail_at(start_,
            ends_element(cursor_.peek()) ? cause::empty : cause::no_list);  // as in []int{0,1}
  }

  // Moves past the element, any run of others like it, and the padding after them.
  void read_element() {
    const std::size_t start = cursor_.offset();
    const bool quoted = cursor_.skip('"');
    const std::optional<Number> number = read_whole_number(cursor_);
    if (!number || !(quoted ? cursor_.skip('"') : ends_element(cursor_.peek()))) {
      throw fault_in_text_element(kind_, stones_.size(), cursor_at(start), opener_);
    }
    element_end_ = stones_.add(*number, cursor_.offset());
    cursor_.move_to(element_end_);
    padding_ = skip_padding(cursor_);
  }

  // A list without brackets must start with 0, or the number 1,500 would pass for two stones.
  void check_bare_start() const {
    if (!count_ && cursor_.peek() == end_of_text) fail_at(start_, cause::lone_number);
    if (stones_.front() == 0) return;
    if (count_) {
      fail_at(count_->digits_begin,
              {"may start with a count or with a stone; put the stones in brackets"});
    }
    fail_at(start_,
            {"has no brackets and does not start with 0; put the stones in brackets, without any "
             "count or thousands separator"});
  }

  // Returns whether an element must follow.
  bool read_separator() {
    const char32_t code = cursor_.peek();
    if (code == end_of_text || is_closer(code)) return false;
    bool breaks_line = padding_.has_line_end;
    if (is_comma(code) || code == ';') {
      agree_on(code == ';' ? ';' : ',', cursor_.offset());
      cursor_.advance();
      breaks_line |= skip_padding(cursor_).has_line_end;
      if (is_comma(code) && is_closer(cursor_.peek())) return false;
    } else if (code == ':' && opener_ == '{') {
      fail_at(start_, cause::object);
    } else if (!padding_.has_space) {
      fail_at(element_end_, why_not_a_separator(cursor_at(element_end_).peek()));
    } else if (is_digit(code) || code == '-' || code == '"') {
      // White space separates here only if a number follows. Other text is reported as a bad
      // element, which says more than a change of separator would.
      agree_on(white_space, element_end_);
    }
    if (label_ == Label::header && opener_ == no_character) keep_to_row_or_column(breaks_line);
    return true;
  }

  void agree_on(char32_t separator, std::size_t offset) {
    if (separator_ != no_character && separator_ != separator) {
      fail_at(offset, {"mixes separators; a list has one kind, and no second column, thousands "
                       "separator or decimal comma"});
    }
    separator_ = separator;
  }

  void keep_to_row_or_column(bool breaks_line) {
    if (stones_.size() == 1) is_column_ = breaks_line;
    if (breaks_line == is_column_) return;
    fail_at(start_, {"has several rows and columns below a header; pass only the column of stones",
                     "has several rows and columns; write one list"});
  }

  void read_closer() {
    if (opener_ == no_character) {
      if (cursor_.peek() == end_of_text) return;
      fail_at(cursor_.offset(), {"closes a bracket that was never opened"});
    }
    if (!cursor_.skip(closer_for(opener_))) {
      fail_at(cursor_.offset(),
              cursor_.peek() == end_of_text
                  ? Cause{"comes before the closing bracket; is the list cut short?"}
                  : Cause{"does not match the opening bracket"});
    }
    skip_padding(cursor_);
    if (cursor_.skip(',') || cursor_.skip(';') || cursor_.skip('.')) skip_padding(cursor_);
    if (cursor_.peek() == end_of_text) return;
    fail_at(cursor_.offset(), why_not_the_end(cursor_, stones_.size()));
  }

  void check_count(const Number& count) const {
    const std::size_t size = stones_.size();
    if (std::cmp_equal(count.value, size)) return;
    throw InputError(name_place(kind_, cursor_at(count.digits_begin)) + " starts with a count of " +
                     std::to_string(count.value) + ", but the list has " + counted(size, "stone"));
  }

  [[nodiscard]] Cursor cursor_at(std::size_t offset) const {
    Cursor place = cursor_;
    place.move_to(offset);
    return place;
  }

  [[noreturn]] void fail_at(std::size_t offset, Cause cause) const {
    throw fault_at(kind_, cursor_at(offset), cause);
  }

  Cursor cursor_;
  ListKind kind_;
  Collector stones_;
  Label label_ = Label::none;
  std::optional<Number> count_;
  std::size_t start_ = 0;  // of the list, after any label or count
  char32_t opener_ = no_character;
  char32_t separator_ = no_character;
  bool is_column_ = false;
  // Where the last element ends, and what padding follows it.
  std::size_t element_end_ = 0;
  Padding padding_;
};

}  // namespace

std::vector<Position> read_text_list(std::string_view bytes, Encoding encoding, ListKind kind,
                                     RunReader run_reader) {
  return ListReader(bytes, encoding, kind, run_reader).read();
}

}  // namespace frogjump
