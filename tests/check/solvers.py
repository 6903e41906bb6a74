"""Solutions for the checker's tests and benchmark. Each is right until a test changes it."""

CPP = """\
class Solution {
public:
    bool canCross(vector<int>& stones) {
        unordered_map<long long, set<int>> jumps;
        for (int stone : stones) jumps[stone];
        jumps[0].insert(0);
        for (long long stone : stones)
            for (int last : jumps[stone])
                for (int jump = last - 1; jump <= last + 1; jump++)
                    if (jump > 0 && jumps.count(stone + jump)) jumps[stone + jump].insert(jump);
        return !jumps[stones.back()].empty();
    }
};
"""

# A table for the largest river, cleared for each.
CPP_TABLE = """\
class Solution {
    int known[2001][2001];
    bool from(vector<int>& stones, int here, int last) {
        if (here + 1 == stones.size()) return true;
        if (known[here][last] != -1) return known[here][last];
        bool crosses = false;
        for (int next = here + 1; next < stones.size() && stones[next] - stones[here] <= last + 1; next++)
            if (stones[next] - stones[here] >= last - 1)
                crosses = crosses || from(stones, next, stones[next] - stones[here]);
        return known[here][last] = crosses;
    }
public:
    bool canCross(vector<int>& stones) {
        memset(known, -1, sizeof known);
        return from(stones, 0, 0);
    }
};
"""

PYTHON = """\
class Solution:
    def canCross(self, stones: List[int]) -> bool:
        present = set(stones)

        @cache
        def crosses(stone, last):
            return stone == stones[-1] or any(
                crosses(stone + jump, jump)
                for jump in (last - 1, last, last + 1)
                if jump > 0 and stone + jump in present
            )

        return crosses(0, 0)
"""

JAVASCRIPT = """\
const failed = new Set();
var canCross = function (stones) {
  const present = new Set(stones);
  function crosses(stone, last) {
    if (stone === stones.at(-1)) return true;
    if (failed.has(stone + "," + last)) return false;
    failed.add(stone + "," + last);
    return [last + 1, last, last - 1].some((jump) => jump > 0 && present.has(stone + jump) && crosses(stone + jump, jump));
  }
  return crosses(0, 0);
};
"""

JAVA = """\
class Solution {
    static Set<Pair<Integer, Integer>> failed = new HashSet<>();
    public boolean canCross(int[] stones) {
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
"""

RIGHT = {"cpp": CPP, "py": PYTHON, "js": JAVASCRIPT, "java": JAVA}


def changed(source, old, new):
    assert old in source, old
    return source.replace(old, new)


# Each never slows down, which shows on four stones.
NEVER_SLOWER = {
    "cpp": changed(CPP, "jump = last - 1", "jump = last"),
    "py": changed(PYTHON, "(last - 1, last,", "(last,"),
    "js": changed(JAVASCRIPT, ", last - 1]", "]"),
    "java": changed(JAVA, "jump = last - 1", "jump = last"),
}

NO_MEMO = {
    "cpp": changed(CPP_TABLE, "if (known[here][last] != -1)", "if (false)"),
    "py": changed(PYTHON, "@cache", ""),
    "js": changed(JAVASCRIPT, "failed.add", "void "),
    "java": changed(JAVA, "!failed.add(new Pair<>(here, last))", "false"),
}

# The two numbers of its memo's key run together.
JOINED_KEY = changed(JAVASCRIPT, 'stone + "," + last', '"" + stone + last')
