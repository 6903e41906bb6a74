"""Solutions for the checker's tests and benchmark. Each is right until a test changes it."""

import shutil
import subprocess
from dataclasses import dataclass

FOUR = [0, 1, 3, 4]  # the smallest river on which a frog must slow down


def changed(source, old, new):
    assert old in source, old
    return source.replace(old, new)


@dataclass
class Sample:
    suffix: str
    tool: str  # what must be on the PATH
    right: str  # its function starts with a line that is only a comment: START
    slows_down: tuple  # a piece of it, and that piece for a frog that never slows down
    remembers: tuple  # the same, for a solver with no memo
    main: str  # which makes it a whole program, once its function is called solve
    # Statements for the function's start.
    crashes: str
    crash: str  # a pattern for its words
    spins: str
    hoards: str
    prints: str
    # A global, and a statement that gives a wrong answer from the third call on.
    counts_calls: tuple
    jumps_0: list  # pairs like slows_down, for a frog that may jump 0

    def that(self, statement, before=""):
        return before + changed(
            self.right, "# START" if self.suffix == "py" else "// START", statement
        )

    @property
    def start_line(self):
        return self.right[: self.right.index("START")].count("\n") + 1

    @property
    def never_slower(self):
        return changed(self.right, *self.slows_down)

    @property
    def no_memo(self):
        return changed(self.right, *self.remembers)

    @property
    def recurses_without_end(self):
        source = self.no_memo
        for old, new in self.jumps_0:
            source = changed(source, old, new)
        return source

    def as_program(self, source):
        return changed(source, "canCross", "solve") + self.main

    @property
    def is_installed(self):
        if self.suffix == "ts" and shutil.which("node"):
            probe = "process.exit(require('node:module').stripTypeScriptTypes ? 0 : 1)"
            return subprocess.run(["node", "--eval", probe]).returncode == 0
        return not self.tool or bool(shutil.which(self.tool))


C = Sample(
    "c",
    "cc",
    """\
bool from(int* stones, int n, char* failed, int here, int last) {
    if (here == n - 1) return true;
    if (failed[here * n + last]) return false;
    failed[here * n + last] = 1;
    for (int next = here + 1; next < n && stones[next] - stones[here] <= last + 1; next++) {
        int jump = stones[next] - stones[here];
        if (jump >= last - 1 && from(stones, n, failed, next, jump)) return true;
    }
    return false;
}
bool canCross(int* stones, int stonesSize) {
    // START
    char* failed = calloc(stonesSize, stonesSize);
    bool crosses = from(stones, stonesSize, failed, 0, 0);
    free(failed);
    return crosses;
}
""",
    ("jump >= last - 1", "jump >= last"),
    ("last] = 1", "last] = 0"),
    'int main() { int n, s[2000]; scanf("%d", &n); for (int i = 0; i < n; i++) scanf("%d", s + i);'
    ' printf("%d", solve(s, n)); }',
    "stones[stonesSize]++;",
    "an index is out of range",
    "for (volatile int x = 0;;) x = 1;",
    "for (;;) { char* volatile more = malloc(1 << 20); memset(more, 1, 1 << 20); }",
    'printf("seen %d\\n", stonesSize);',
    ("int calls;", "if (++calls > 2) return stones[1] != 1;"),
    [("next = here + 1", "next = here")],
)

CPP = Sample(
    "cpp",
    "c++",
    """\
class Solution {
    set<pair<int, int>> failed;
    bool from(vector<int>& stones, int here, int last) {
        if (here == stones.back()) return true;
        if (!failed.insert({here, last}).second) return false;
        for (int jump = last - 1; jump <= last + 1; jump++)
            if (jump > 0 && binary_search(stones.begin(), stones.end(), here + jump))
                if (from(stones, here + jump, jump)) return true;
        return false;
    }
public:
    bool canCross(vector<int>& stones) {
        // START
        return from(stones, 0, 0);
    }
};
""",
    ("jump = last - 1", "jump = last"),
    ("!failed.insert({here, last}).second", "false"),
    "int main() { int n; cin >> n; vector<int> s(n); for (int& x : s) cin >> x;"
    " cout << Solution().solve(s); }",
    "vector<bool> seen(stones.size()); seen[stones.size()] = true;",
    "an index is out of range",
    "for (volatile int x = 0;;) x = 1;",
    "vector<int> all(1 << 30); stones[0] = all[stones[0]];",
    'cout << "seen " << stones.size() << endl;',
    ("int calls;", "if (++calls > 2) return stones[1] != 1;"),
    [("jump > 0", "jump >= 0")],
)

GO = Sample(
    "go",
    "go",
    """\
func canCross(stones []int) bool {
	// START
	failed := map[[2]int]bool{}
	var from func(here, last int) bool
	from = func(here, last int) bool {
		at := sort.SearchInts(stones, here)
		if at == len(stones) || stones[at] != here || failed[[2]int{here, last}] {
			return false
		}
		failed[[2]int{here, last}] = true
		for jump := last - 1; jump <= last+1; jump++ {
			if jump > 0 && from(here+jump, jump) {
				return true
			}
		}
		return at == len(stones)-1
	}
	return from(0, 0)
}
""",
    ("jump := last - 1", "jump := last"),
    ("last}] = true", "last}] = false"),
    "func main() { n := 0; fmt.Scan(&n); s := make([]int, n); for i := range s { fmt.Scan(&s[i]) };"
    " fmt.Println(solve(s)) }",
    "stones[len(stones)]++",
    "panic: runtime error: index out of range",
    "for len(stones) > 0 {}",
    "all := make([]int, 1<<30); stones[0] = all[stones[0]]",
    'fmt.Println("seen", len(stones))',
    ("var calls int;", "if calls++; calls > 2 { return stones[1] != 1 }"),
    [("jump > 0", "jump >= 0")],
)

JAVA = Sample(
    "java",
    "javac",
    """\
class Solution {
    Set<Pair<Integer, Integer>> failed = new HashSet<>();
    public boolean canCross(int[] stones) {
        // START
        return crosses(stones, 0, 0);
    }
    boolean crosses(int[] stones, int here, int last) {
        if (here == stones.length - 1) return true;
        if (!failed.add(new Pair<>(here, last))) return false;
        for (int jump = last - 1; jump <= last + 1; jump++) {
            int next = Arrays.binarySearch(stones, stones[here] + jump);
            if (jump > 0 && next > 0 && crosses(stones, next, jump)) return true;
        }
        return false;
    }
}
""",
    ("jump = last - 1", "jump = last"),
    ("!failed.add(new Pair<>(here, last))", "false"),
    """public class Main { public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    int[] s = new int[in.nextInt()]; for (int i = 0; i < s.length; i++) s[i] = in.nextInt();
    System.out.println(new Solution().solve(s)); System.exit(0); } }""",
    "stones[stones.length]++;",
    "java.lang.ArrayIndexOutOfBoundsException: Index 2",
    "while (stones != null) System.out.println(1);",
    "stones = new int[1 << 30];",
    'System.out.println("seen " + stones.length);',
    ("class Calls { static int count; }", "if (++Calls.count > 2) return stones[1] != 1;"),
    [("jump > 0 && next > 0", "jump >= 0 && next >= 0")],
)

JAVASCRIPT = Sample(
    "js",
    "node",
    """\
var canCross = function (stones) {
  // START
  const [present, failed] = [new Set(stones), new Set()];
  function crosses(stone, last) {
    if (stone === stones.at(-1)) return true;
    if (failed.has(stone + "," + last)) return false;
    failed.add(stone + "," + last);
    return [last + 1, last, last - 1]
      .some((jump) => jump > 0 && present.has(stone + jump) && crosses(stone + jump, jump));
  }
  return crosses(0, 0);
};
""",
    (", last - 1]", "]"),
    ("failed.add", "void "),
    "console.log(solve(require('fs').readFileSync('/dev/stdin', 'utf8')"
    ".trim().split(/\\s/).slice(1).map(Number)));",
    "stones.x.y;",
    "TypeError: Cannot read properties of undefined",
    "for (;;) console.log(stones);",
    "for (const all = []; ; ) all.push(Array(1e5).fill(1));",
    'console.log("seen", stones.length);',
    ("let calls = 0;", "if (++calls > 2) return stones[1] !== 1;"),
    [("jump > 0", "jump >= 0"), ("[last + 1, last, last - 1]", "[last - 1, last, last + 1]")],
)

TYPESCRIPT = Sample(
    **{
        **vars(JAVASCRIPT),
        "suffix": "ts",
        "right": changed(
            JAVASCRIPT.right, "function (stones)", "function (stones: number[]): boolean"
        ),
    }
)

PYTHON = Sample(
    "py",
    "",
    """\
class Solution:
    def canCross(self, stones: List[int]) -> bool:
        # START
        present = set(stones)

        @cache
        def crosses(stone, last):
            return stone == stones[-1] or any(
                crosses(stone + jump, jump)
                for jump in (last - 1, last, last + 1)
                if jump > 0 and stone + jump in present
            )

        return crosses(0, 0)
""",
    ("(last - 1, last,", "(last,"),
    ("@cache", ""),
    "input('Count: ')\nprint(Solution().solve(list(map(int, input().split()))))\nsys.exit(0)\n",
    "stones[len(stones)]",
    "IndexError: list index out of range",
    "any(print('x' * 999, file=sys.stderr) for _ in count())",
    "bytearray(1 << 30)",
    "print('seen', len(stones))",
    ("calls = count(1)\n", "if next(calls) > 2: return stones[1] != 1"),
    [("jump > 0", "jump >= 0")],
)

SAMPLES = {
    "C": C,
    "C++": CPP,
    "Go": GO,
    "Java": JAVA,
    "JavaScript": JAVASCRIPT,
    "Python": PYTHON,
    "TypeScript": TYPESCRIPT,
}

# The two numbers of its memo's key run together.
JOINED_KEY = changed(JAVASCRIPT.right, 'stone + "," + last', '"" + stone + last')
