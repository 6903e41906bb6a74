// Writes XML from templates. Whatever fills a slot is escaped, as a headline may quote the user.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>

namespace frogjump {

// One value for a {} in a template.
class Slot {
 public:
  Slot(std::size_t number) : text_(std::to_string(number)) {}      // NOLINT(*-explicit-*)
  Slot(const std::string& text) : Slot(std::string_view(text)) {}  // NOLINT(*-explicit-*)
  Slot(std::string_view text) {                                    // NOLINT(*-explicit-*)
    for (const char letter : text) {
      const bool is_markup = std::string_view("<>&\"").find(letter) != std::string_view::npos;
      text_ += is_markup ? "&#" + std::to_string(letter) + ";" : std::string(1, letter);
    }
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

// Appends a line, with one slot for each {} in `form`. std::format would do, but the compilers of
// Debian 12 and Ubuntu 22.04 lack it.
inline void add_line(std::string& xml, std::string_view form,
                     std::initializer_list<Slot> slots = {}) {
  for (const Slot& slot : slots) {
    const std::size_t at = form.find("{}");
    xml.append(form.substr(0, at)).append(slot.text());
    form.remove_prefix(at + 2);
  }
  xml.append(form).push_back('\n');
}

}  // namespace frogjump
