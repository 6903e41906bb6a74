// Runs a C++ solution on one river after another. ../check/driver.py has the protocol.
//
// Each river runs in a forked copy of this process, so it meets fresh globals and statics. Windows
// has no fork, and there each river gets a whole process.
#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#endif

// NOLINTBEGIN(concurrency-mt-unsafe): there is one thread
namespace frogjump_adapter {

using Solver = bool (*)(const std::vector<int>& stones);

namespace {

#ifdef _WIN32
constexpr const char* nowhere = "NUL";
#else
constexpr const char* nowhere = "/dev/null";
#endif

constexpr int told = 93;  // a river's process exits with this for false, and one more for true

const char* setting(const char* name) {
  const char* const value = std::getenv(name);
  if (value == nullptr) _exit(1);
  return value;
}

void redirect(int descriptor, const char* path, int flags) {
  const int opened = open(path, flags, 0600);
  dup2(opened, descriptor);
  close(opened);
}

struct Channel {
  std::FILE* requests = fdopen(dup(0), "r");
  std::FILE* replies = fdopen(dup(1), "w");

  Channel() {
    redirect(0, nowhere, O_RDONLY);
    redirect(1, nowhere, O_WRONLY);
  }
};

// Made first of all, so that the solution's globals cannot read the rivers or write a reply.
[[gnu::init_priority(101)]] const Channel channel;

void tell(const char* word, const char* text = "") {
  std::fprintf(channel.replies, "\n%s %s %s\n", setting("FROGJUMP_MARK"), word, text);
  std::fflush(channel.replies);
}

bool read_river(std::vector<int>& stones) {
  unsigned count = 0;
  if (std::fscanf(channel.requests, "%u", &count) != 1) return false;
  stones.resize(count);
  for (int& stone : stones) {
    if (std::fscanf(channel.requests, "%d", &stone) != 1) return false;
  }
  return true;
}

void give_as_input(const std::vector<int>& stones) {
  std::FILE* const input = std::fopen("input.txt", "w");
  std::fprintf(input, "%u\n", static_cast<unsigned>(stones.size()));
  for (const int& stone : stones)
    std::fprintf(input, &stone == &stones.back() ? "%d\n" : "%d ", stone);
  std::fclose(input);
  redirect(0, "input.txt", O_RDONLY);
  redirect(1, "output.txt", O_WRONLY | O_CREAT | O_TRUNC);
}

void tell_output() {
  std::vector<char> tail(201);
  std::FILE* const output = std::fopen("output.txt", "rb");
  std::fseek(output, -200, SEEK_END);  // which leaves a shorter file at its start
  const std::size_t size = std::fread(tail.data(), 1, 200, output);
  std::fclose(output);
  for (std::size_t i = 0; i < size; ++i) {
    if (tail[i] == '\n' || tail[i] == '\r' || tail[i] == '\0') tail[i] = ' ';
  }
  tell(lseek(0, 0, SEEK_CUR) > 0 ? "printed" : "unread", tail.data());
}

#ifdef _WIN32

// Returns true in the process that is to run the river.
bool split(bool is_program) {
  tell("last");
  if (is_program) {
    std::atexit([] {
      std::fflush(nullptr);
      tell_output();
    });
  }
  return true;
}

int exit_after_answer(bool crosses) {
  tell("answer", crosses ? "true" : "false");
  return 0;
}

#else

// The sanitizers reserve more than any limit allows, and have one of their own.
void limit_memory(unsigned long mib) {
  std::FILE* const sizes = std::fopen("/proc/self/statm", "r");
  if (sizes == nullptr) return;
  unsigned long pages = 0;
  if (std::fscanf(sizes, "%*u %*u %*u %*u %*u %lu", &pages) == 1 &&
      std::getenv("FROGJUMP_SANITIZED") == nullptr) {
    const rlim_t bytes = pages * static_cast<rlim_t>(getpagesize()) + (rlim_t{mib} << 20);
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_DATA, &limit);
  }
  std::fclose(sizes);
}

// Returns true in the process that is to run the river. The other waits for it, and tells the
// outcome.
bool split(bool is_program) {
  const unsigned long mib = std::strtoul(setting("FROGJUMP_MEMORY"), nullptr, 10);
  const pid_t child = fork();
  if (child < 0) _exit(1);
  if (child == 0) {
    close(fileno(channel.requests));  // or exit() could move the parent's place in them
    limit_memory(mib);
    return true;
  }

  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;
#endif
  const int code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  if (static_cast<unsigned long>(usage.ru_maxrss) / 1024 > mib && !WIFSIGNALED(status) &&
      code != 1) {
    tell("memory");
  } else if (is_program && code == 0) {
    tell_output();
  } else if (!is_program && (code == told || code == told + 1)) {
    tell("answer", code == told ? "false" : "true");
  } else if (WIFSIGNALED(status)) {
    tell("crash", strsignal(WTERMSIG(status)));
  } else {
    std::vector<char> text(80);
    std::snprintf(text.data(), text.size(), "it ended with status %d, and gave no answer", code);
    tell("crash", text.data());
  }
  return false;
}

int exit_after_answer(bool crosses) {
  return crosses ? told + 1 : told;
}

#endif

}  // namespace

int serve(Solver solver) {
  const bool is_program = std::strcmp(setting("FROGJUMP_SHAPE"), "program") == 0;
  tell(is_program || solver != nullptr ? "ready" : "absent");
  std::fflush(stdout);
  for (std::vector<int> stones; (is_program || solver != nullptr) && read_river(stones);) {
    if (is_program) give_as_input(stones);
    if (!split(is_program)) continue;
    tell("begin");
    if (is_program) return 0;
    _exit(exit_after_answer(solver(stones)));
  }
  _exit(0);
}

}  // namespace frogjump_adapter
// NOLINTEND(concurrency-mt-unsafe)

// For a solution that has no main() of its own.
[[gnu::weak]] int main() {}
