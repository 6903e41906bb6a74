// What one table of a running statement remembers of the arguments that it has solved.
//
// A join asks for rows once for each outer row, and its rivers may come in any order. A plain scan
// of a bank asks for each river once, and should pay for no memory. So the latest argument's rows
// are always at hand, and others are kept only once their argument has come back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/read/read.h"
#include "ext/tables/digest.h"
#include "ext/tables/rows.h"

namespace frogjump::ext {

inline constexpr std::size_t max_kept_bytes = 32 << 20;

// An argument and its rows.
struct Solved {
  Input::Kind kind = Input::Kind::text;
  std::string text;  // the argument's bytes
  std::unique_ptr<Rows> rows;
  std::optional<Digest> digest;  // few queries need it, so the first that does computes it

  [[nodiscard]] Input argument() const { return {kind, text}; }
};

// Guesses which arguments have come before, from a few bits of each in a table of fixed size. A
// wrong guess costs a solve or some memory, and never changes a result.
class Sightings {
 public:
  // Notes the argument, and returns whether it seems to have been noted before.
  bool comes_again(Input argument);

 private:
  std::vector<std::uint16_t> tags_;  // 0 is a free slot
  unsigned clashes_ = 0;
};

class Memo {
 public:
  // The result is good until the next call. If the argument is not remembered, `solve` makes its
  // rows. It is told whether they are to be kept, so that it can leave no spare room in them.
  template <typename Solve>
  Solved& recall(Input argument, Solve solve) {
    if (Solved* const known = find(argument)) return *known;
    // A statement with a single argument never needs the table of sightings.
    const bool is_for_keeps = latest_ != nullptr && sightings_.comes_again(argument);
    release_passing();
    return add(argument, solve(is_for_keeps), is_for_keeps);
  }

 private:
  // Most rivers differ in length or early on, so a search reads little of any but the right one.
  struct ShortestFirst {
    bool operator()(Input left, Input right) const;
  };

  Solved* find(Input argument);
  void release_passing();
  Solved& add(Input argument, std::unique_ptr<Rows> rows, bool is_for_keeps);
  void make_room(Input argument, std::size_t bytes);

  std::map<Input, std::unique_ptr<Solved>, ShortestFirst> kept_;  // a key points into its value
  std::size_t kept_bytes_ = 0;
  // Holds an argument that is not to be kept, until the next such argument takes its place.
  std::unique_ptr<Solved> passing_;
  Solved* latest_ = nullptr;  // what `recall` gave last. It points to passing_, or into kept_
  Sightings sightings_;
};

}  // namespace frogjump::ext
