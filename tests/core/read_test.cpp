// What the SQL scripts cannot show: the fast path against the plain one, and every byte and size.
#include "core/read/read.h"

#include <gtest/gtest.h>

#include <array>
#include <string>

#include "core/read/fast_path.h"
#include "tests/support/forms.h"
#include "tests/support/rivers.h"

namespace frogjump::test {
namespace {

using namespace std::string_view_literals;

// The list as JSON, or the message.
std::string read_with(RunReader run_reader, std::string_view blob,
                      Input::Kind kind = Input::Kind::blob) {
  // A copy of the exact size, so that the sanitizers see any read past either end.
  const std::vector<char> copy(blob.begin(), blob.end());
  try {
    return to_json(read_list({kind, {copy.data(), copy.size()}}, ListKind::stones, run_reader));
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string read_blob(std::string_view blob) {
  return read_with(read_run, blob);
}

std::string read_text(std::string_view text) {
  return read_with(nullptr, text, Input::Kind::text);
}

Stones counting_from(std::int64_t first, std::size_t count) {
  Stones list(count, first);
  for (std::size_t i = 0; i < count; ++i) list[i] += static_cast<std::int64_t>(i);
  return list;
}

// Lists that pass from one number of digits to the next.
std::vector<Stones> lists_of_every_width() {
  std::vector<Stones> lists = {counting_from(INT64_MAX - 9, 10), counting_from(INT64_MIN, 10),
                               counting_from(-8, 16)};
  for (std::int64_t power = 1; power <= 1'000'000'000'000'000'000 / 10;) {
    power *= 10;
    lists.push_back(counting_from(power - 6, 12));
    lists.push_back(counting_from(-power - 6, 12));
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

TEST(FastPath, ReadsEveryWidthInEveryForm) {
  for (const ListForm& form : list_forms) {
    for (const Stones& list : lists_of_every_width()) {
      ASSERT_EQ(read_blob(write_list(list, form)), to_json(list)) << form.name;
    }
  }
}

TEST(FastPath, ReadsNearlyAllOfALongListInEveryForm) {
  static std::size_t in_runs = 0;
  const RunReader watcher = [](std::string_view bytes, const Layout& layout,
                               std::span<Position> room) {
    const std::size_t count = read_run(bytes, layout, room);
    in_runs += count;
    return count;
  };
  for (const ListForm& form : list_forms) {
    for (const std::int64_t first :
         {std::int64_t{0}, std::int64_t{-1'000'000}, std::int64_t{1} << 40, INT64_MAX - 2000}) {
      in_runs = 0;
      read_with(watcher, write_list(counting_from(first, 2000), form));
      EXPECT_GT(in_runs, 1985) << form.name << " from " << first;
    }
  }
}

TEST(FastPath, AgreesWithThePlainPathOnDamagedLists) {
  // The neighbours of the digits and of the comma, and bytes that differ from them in one bit.
  constexpr std::string_view damage = "09/:-+,.; ]\0\x10\x8A\xB0\xAC\xFF\"\n"sv;
  for (const ListForm& form : list_forms) {
    for (const Stones& stones : lists_of_every_width()) {
      const std::string list = write_list(stones, form);
      for (std::size_t at = list.size() / 3; at < list.size(); at += 1 + list.size() / 50) {
        const std::string cut = list.substr(0, at);
        const std::string changed =
            cut + damage[(at + list.size()) % damage.size()] + list.substr(at + 1);
        for (const std::string& blob :
             {cut, changed, cut + '0' + list.substr(at + 1), cut + list.substr(at + 1)}) {
          ASSERT_EQ(read_blob(blob), read_with(nullptr, blob)) << blob;
        }
      }
    }
  }
}

TEST(FastPath, AgreesWithThePlainPathOnAnyByteInARun) {
  for (const ListForm& form : list_forms) {
    const std::string list = write_list(counting_from(1000, 6), form);
    for (std::size_t at = list.size() / 3; at < list.size(); ++at) {
      for (int byte = 0; byte < 256; ++byte) {
        std::string blob = list;
        blob[at] = static_cast<char>(byte);
        ASSERT_EQ(read_blob(blob), read_with(nullptr, blob)) << blob;
      }
    }
  }
}

// The second element has no tail, so ".0#" is not its tail and a header, but a damaged element.
TEST(FastPath, DoesNotRunOnFromAChangeOfTail) {
  const std::string blob = jsonb_element(11, "E10.0#11.0#12.0#13.0#14", 4);
  EXPECT_EQ(read_blob(blob), "the JSONB at byte 13 is cut short or damaged");
}

TEST(FastPath, StopsAtTheLimit) {
  for (const ListForm& form : list_forms) {
    const Stones most = counting_from(0, max_stones);
    EXPECT_EQ(read_blob(write_list(most, form)), to_json(most));
    for (const std::size_t extra : {1U, 9U}) {
      EXPECT_EQ(read_blob(write_list(counting_from(0, max_stones + extra), form)),
                "stones[50000] is past the limit of 50000 stones");
    }
  }
}

TEST(Blob, ReadsUtf16InBothByteOrders) {
  for (const Stones& list : lists_of_every_width()) {
    ASSERT_EQ(read_blob(as_utf16("river:\n" + to_json(list), true)), to_json(list));
    ASSERT_EQ(read_blob(as_utf16("river:\n" + to_json(list), false)), to_json(list));
  }
}

// Some of them are the header of JSONB that is just as long.
TEST(Blob, ReadsALabelWithAnyFirstLetter) {
  for (char32_t letter = 'A'; letter < 0xD000; letter += letter < 0x800 ? 1 : 63) {
    for (std::size_t padding = 0; padding < 4; ++padding) {
      std::string text;
      append_utf8(text, letter);
      text += ":" + std::string(padding, ' ') + "0 1";
      ASSERT_EQ(read_blob(text) == "[0,1]", read_text(text) == "[0,1]") << text;
    }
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
    const std::string as_text = read_text(text);
    if (!as_text.starts_with('[')) continue;
    ++lists;
    ASSERT_EQ(read_blob(text), as_text) << text;
  }
  EXPECT_GT(lists, 100);

  for (const std::string number : {"1", "12", "123", "1234", "12345", "123456", "1234567890"}) {
    EXPECT_EQ(read_blob(jsonb_element(11, jsonb_element(3, number, 0), 0)), "[" + number + "]");
  }
  EXPECT_EQ(read_blob("{#12#345"), read_text("{#12#345"));
  EXPECT_EQ(read_blob("{#123456"), "[12,456]");
}

TEST(Excerpt, EscapesWhatWouldNotShowAndCutsBetweenCharacters) {
  EXPECT_EQ(excerpt(Cursor("a\r\n\t\0\x7F"sv)), R"(a\r\n\u0009\u0000\u007F)");
  EXPECT_EQ(excerpt(Cursor("\xC2\x85\xE2\x80\xA8")), R"(\u0085\u2028)");
  EXPECT_EQ(excerpt(Cursor("\xC0\xAF\xED\xA0\x80\xE2\x82")), R"(\xC0\xAF\xED\xA0\x80\xE2\x82)");
  EXPECT_EQ(excerpt(Cursor("\xF4\x90\x80\x80")), R"(\xF4\x90\x80\x80)");
  EXPECT_EQ(excerpt(Cursor("é€🐸🐸🐸🐸🐸🐸🐸🐸🐸")), "é€🐸🐸🐸🐸🐸🐸🐸...");
  EXPECT_EQ(excerpt(Cursor("\x3D\xD8\x38\xDC\x3D\xD8"sv, Encoding::utf16le)), R"(🐸\x3D)");
}

}  // namespace
}  // namespace frogjump::test
