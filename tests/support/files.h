// The project's own files, for the tests that find their cases there.
#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace frogjump::test {

inline std::filesystem::path source_path(const std::filesystem::path& relative) {
  return FROGJUMP_SOURCE_DIR / relative;
}

inline std::string read_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

// The names, less the extension, of a folder's files of one type.
inline std::vector<std::string> names_in(std::string_view folder, std::string_view extension) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(source_path(folder))) {
    if (entry.path().extension() == extension) names.push_back(entry.path().stem().string());
  }
  std::ranges::sort(names);
  return names;
}

// The indented blocks of code under a heading of one of the manual's pages.
inline std::vector<std::string> steps_under(const std::string& page, const std::string& heading) {
  const std::string text = read_file(source_path(page));
  const std::size_t start = text.find("# " + heading + "\n");
  std::istringstream lines(text.substr(start, text.find("\n#", start) - start));
  std::vector<std::string> steps;
  bool inside = false;
  for (std::string line; std::getline(lines, line); inside = line.starts_with("    ")) {
    if (!line.starts_with("    ")) continue;
    if (!inside) steps.emplace_back();
    steps.back() += line.substr(4) + "\n";
  }
  return steps;
}

// A new, empty folder that goes when this does.
class ScratchFolder {
 public:
  ScratchFolder() {
    std::random_device random;
    do {
      path_ = std::filesystem::temp_directory_path() / ("frogjump-" + std::to_string(random()));
    } while (!std::filesystem::create_directory(path_));
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace frogjump::test
