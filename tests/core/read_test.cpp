// What the SQL scripts cannot show: the fast path against the plain one, and every byte and size.
#include "core/read/read.h"

#include <gtest/gtest.h>

#include <array>
#include <string>

#include "core/json.h"
#include "core/read/fast_path.h"
#include "core/read/grammar.h"
#include "tests/support/rivers.h"

namespace frogjump::test {
namespace {

using namespace std::string_view_literals;

// The list as JSON, or the message.
template <typename Read>
std::string outcome(Read read) {
  try {
    return to_json(read());
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string read_at(Pace pace, std::string_view text) {
  // A copy of the exact size, so that the sanitizers see any read past either end.
  const std::vector<char> copy(text.begin(), text.end());
  return outcome([&] {
    return read_text_list(Cursor({copy.data(), copy.size()}), "stones", pace);
  });
}

std::string read_blob(std::string_view blob) {
  return outcome([&] { return read_list({Input::Kind::blob, blob}, "stones"); });
}

std::string list_of(std::int64_t first, std::size_t count, std::string_view separator) {
  std::string text = "[" + std::to_string(first);
  for (std::size_t i = 1; i < count; ++i) text.append(separator).append(std::to_string(++first));
  return text + "]";
}

// Lists that pass from one number of digits to the next, in each layout that the fast path knows.
std::vector<std::string> lists_of_every_width() {
  std::vector<std::string> lists;
  for (const std::string_view separator : {",", ", ", ",\r\n      "}) {
    for (std::int64_t power = 1; power <= 1'000'000'000'000'000'000 / 10;) {
      power *= 10;
      lists.push_back(list_of(power - 6, 12, separator));
      lists.push_back(list_of(-power - 6, 12, separator));
    }
    lists.push_back(list_of(INT64_MAX - 9, 10, separator));
    lists.push_back(list_of(INT64_MIN, 10, separator));
  }
  return lists;
}

std::string as_utf16(std::string_view ascii, bool little_endian) {
  std::string bytes = little_endian ? "\xFF\xFE" : "\xFE\xFF";
  for (const char letter : ascii) {
    bytes += little_endian ? letter : '\0';
    bytes += little_endian ? '\0' : letter;
  }
  return bytes;
}

// `size_bytes` is 0, 1, 2, 4 or 8.
std::string jsonb_element(unsigned type, const std::string& payload, unsigned size_bytes) {
  const std::size_t code = size_bytes == 0 ? payload.size() : 11U + std::bit_width(size_bytes);
  std::string bytes(1, static_cast<char>(code << 4U | type));
  while (size_bytes-- > 0) bytes += static_cast<char>(payload.size() >> 8 * size_bytes);
  return bytes + payload;
}

TEST(FastPath, ReadsEveryWidth) {
  for (std::string text : lists_of_every_width()) {
    const std::string read = read_at(Pace::fast, text);
    std::erase_if(text, [](char letter) { return letter <= ' '; });
    ASSERT_EQ(read, text);
  }
}

TEST(FastPath, ReadsAllButTheLastStone) {
  std::vector<Position> list;
  read_run(list_of(0, 2000, ", "), 1, list);
  EXPECT_EQ(list.size(), 1999);
}

TEST(FastPath, AgreesWithThePlainPathOnDamagedLists) {
  // The neighbours of the digits and of the comma, and bytes that differ from them in one bit.
  constexpr std::string_view damage = "09/:-+,.; ]\0\x10\x8A\xB0\xAC\xFF"sv;
  for (const std::string& list : lists_of_every_width()) {
    for (std::size_t at = list.size() / 3; at < list.size(); at += 1 + list.size() / 150) {
      const std::string cut = list.substr(0, at);
      const std::string changed =
          cut + damage[(at + list.size()) % damage.size()] + list.substr(at + 1);
      for (const std::string& text :
           {cut, changed, cut + '0' + list.substr(at + 1), cut + list.substr(at + 1)}) {
        ASSERT_EQ(read_at(Pace::fast, text), read_at(Pace::plain, text)) << text;
      }
    }
  }
}

TEST(FastPath, AgreesWithThePlainPathOnAnyByteInARun) {
  const std::string list = list_of(1000, 8, ", ");
  for (std::size_t at = 0; at < list.size(); ++at) {
    for (int byte = 0; byte < 256; ++byte) {
      std::string text = list;
      text[at] = static_cast<char>(byte);
      ASSERT_EQ(read_at(Pace::fast, text), read_at(Pace::plain, text)) << text;
    }
  }
}

TEST(FastPath, StopsAtTheLimit) {
  for (const Pace pace : {Pace::fast, Pace::plain}) {
    EXPECT_EQ(read_at(pace, list_of(0, max_stones, ",")), list_of(0, max_stones, ","));
    for (const std::size_t extra : {1U, 2U, 9U}) {
      EXPECT_EQ(read_at(pace, list_of(0, max_stones + extra, ",") + "junk"),
                "stones[50000] is past the limit of 50000 stones");
    }
  }
}

TEST(Blob, ReadsUtf16InBothByteOrders) {
  for (const std::string& text : lists_of_every_width()) {
    ASSERT_EQ(read_blob(as_utf16(text, true)), read_at(Pace::plain, text));
    ASSERT_EQ(read_blob(as_utf16(text, false)), read_at(Pace::plain, text));
  }
}

TEST(Blob, ReadsJsonbWithEverySizeOfHeader) {
  for (const unsigned outer : {1U, 2U, 4U, 8U}) {
    for (const unsigned inner : {0U, 1U, 2U, 4U, 8U}) {
      const std::string blob =
          jsonb_element(11,
                        jsonb_element(3, "-7", inner) + jsonb_element(5, "3.0", inner) +
                            jsonb_element(7, "12", inner),
                        outer);
      EXPECT_EQ(read_blob(blob), "[-7,3,12]");
      for (std::size_t size = 1; size < blob.size(); ++size) {
        EXPECT_EQ(read_blob(blob.substr(0, size)), "the JSONB at byte 0 is cut short or damaged");
      }
    }
  }
}

// `[` starts a JSONB array of 5 bytes, and `{` one of 7.
TEST(Blob, ReadsAllShortTextAsTextAndAllShortJsonbAsJsonb) {
  constexpr std::string_view letters = "0357, \n\v]}";
  Dice dice(1);
  int lists = 0;
  for (int round = 0; round < 40'000; ++round) {
    std::string text = round % 2 == 0 ? "[" : "{";
    while (text.size() < (round % 2 == 0 ? 6U : 8U)) text += letters[dice.below(letters.size())];
    const std::string as_text = read_at(Pace::plain, text);
    if (!as_text.starts_with('[')) continue;
    ++lists;
    ASSERT_EQ(read_blob(text), as_text) << text;
  }
  EXPECT_GT(lists, 100);

  for (const std::string number : {"1", "12", "123", "1234", "12345", "123456", "1234567890"}) {
    EXPECT_EQ(read_blob(jsonb_element(11, jsonb_element(3, number, 0), 0)), "[" + number + "]");
  }
  EXPECT_EQ(read_blob("{#12#345"), read_at(Pace::plain, "{#12#345"));
  EXPECT_EQ(read_blob("{#123456"), "[12,456]");
}

TEST(Excerpt, EscapesWhatWouldNotShowAndCutsBetweenCharacters) {
  EXPECT_EQ(excerpt("a\r\n\t\0\x7F"sv), R"(a\r\n\u0009\u0000\u007F)");
  EXPECT_EQ(excerpt("\xC2\x85\xE2\x80\xA8"), R"(\u0085\u2028)");
  EXPECT_EQ(excerpt("\xC0\xAF\xED\xA0\x80\xE2\x82"), R"(\xC0\xAF\xED\xA0\x80\xE2\x82)");
  EXPECT_EQ(excerpt("\xF4\x90\x80\x80"), R"(\xF4\x90\x80\x80)");
  EXPECT_EQ(excerpt("é€🐸🐸🐸🐸🐸🐸🐸🐸🐸"), "é€🐸🐸🐸🐸🐸🐸🐸...");
  EXPECT_EQ(excerpt(Cursor("\x3D\xD8\x38\xDC\x3D\xD8"sv, Encoding::utf16le)), R"(🐸\x3D)");
}

}  // namespace
}  // namespace frogjump::test
