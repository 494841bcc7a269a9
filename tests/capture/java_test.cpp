// Java programs. Each run costs a compilation, so one program carries as many checks as it can.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "capture/recording.hpp"
#include "capture/running.hpp"
#include "fillscope/analysis/account.hpp"
#include "fillscope/analysis/findings.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::test {
namespace {

const std::string java_fill = R"(public class Main {
    static int[][] grid = {{0, 0, 0, 0}, {0, 1, 1, 0}, {0, 0, 0, 0}};
    static boolean[][] seen = new boolean[3][4];
    static void fill(int r, int c) {
        if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length) return;
        if (grid[r][c] != 0 || seen[r][c]) return;
        seen[r][c] = true;
        fill(r + 1, c); fill(r - 1, c); fill(r, c + 1); fill(r, c - 1);
    }
    public static void main(String[] args) throws Exception {
        fill(0, 0);
    }
}
)";

std::string java_fill_with(std::initializer_list<std::pair<const char*, std::string>> changes) {
    std::string source = java_fill;
    for (const auto& [before, after] : changes) {
        REQUIRE(contains(source, before));
        source = replaced(source, before, after);
    }
    return source;
}

std::string java_fill_then(const std::string& statements) {
    return java_fill_with({{"fill(0, 0);", "fill(0, 0); " + statements}});
}

/// A small log, so that an endless run is soon over.
Trace java_trace(const std::string& source, const std::string& call = "") {
    return recorded("a.java", source, {.call = call, .timeout_seconds = 600, .log_limit = 4 << 20});
}

/// Such as "fill 4x3 10".
std::string fill_in_short(const Trace& trace) {
    Progress progress;
    const auto fill = fill_totals(trace, progress);
    return fill
               ? fmt::format("{} {}x{} {}", fill->function, fill->size.width, fill->size.height, fill->filled)
               : "none";
}

/// Such as "too-deep:4".
std::string first_finding_in_short(const Trace& trace) {
    Progress progress;
    const std::vector<Finding> findings = diagnose(trace, progress);
    return findings.empty() ? "none" : fmt::format("{}:{}", findings.front().kind, findings.front().line);
}

/// The variables of the outermost frame, and of the one inside it, at the last step.
nlohmann::json last_variables(const Trace& trace) {
    const Scratch scratch;
    Progress progress;
    const std::string path = scratch.path("run.fill");
    save_trace(trace, path, progress);
    const auto shown = [&](const std::string& step) {
        return nlohmann::json::parse(run_fillscope({"show", path, "--step", step, "--json"}).out);
    };
    const nlohmann::json last = shown(shown("0").at("steps").dump());
    nlohmann::json variables = nlohmann::json::object();
    for (const nlohmann::json& frame : last.at("frames")) variables.update(frame.at("variables"));
    return variables;
}

TEST_CASE("the faults of a Java recursion are found at their lines", "[java]") {
    const auto finding_with = [](std::initializer_list<std::pair<const char*, std::string>> changes) {
        return first_finding_in_short(java_trace(java_fill_with(changes)));
    };
    const char* const calls = "fill(r + 1, c); fill(r - 1, c); fill(r, c + 1); fill(r, c - 1);";
    CHECK(finding_with({{"seen[r][c] = true;", ""}}) == "no-visited-check:5");
    CHECK(finding_with({{" || seen[r][c]", ""}, {"seen[r][c] = true", "grid[r][c] = 0"}}) == "same-colour:6");
    CHECK(finding_with({{"fill(0, 0);", "java.util.Arrays.fill(seen, seen[0]); fill(0, 0);"}}) ==
          "aliased-rows:3");
    CHECK(finding_with({{"seen[r][c] = true", "seen[c][r] = true"}, {"[3][4]", "[4][4]"}}) ==
          "axes-swapped:7");
    CHECK(finding_with({{"fill(0, 0);", "fill(0, 0); grid = new int[3][4]; fill(1, 1);"}}) ==
          "stale-state:6");
    CHECK(finding_with({{"c < 0", "c <= 0"}, {"fill(0, 0)", "fill(0, 1)"}}) == "bounds-tight:5");
    CHECK(finding_with({{" fill(r, c - 1);", ""}, {"fill(0, 0)", "fill(0, 2)"}}) == "missing-direction:8");
    CHECK(finding_with(
              {{calls,
                "var todo = new java.util.LinkedList<int[]>(); todo.add(new int[] {r, c});\n"
                "while (!todo.isEmpty()) { int[] at = todo.poll();\n"
                "    for (int[] d : new int[][] {{-1, 0}, {1, 0}, {0, 1}, {0, -1}}) {\n"
                "        int y = at[0] + d[0], x = at[1] + d[1];\n"
                "        if (y < 0 || x < 0 || y > 2 || x > 3 || seen[y][x]) return;\n"
                "        if (grid[y][x] == 0) { seen[y][x] = true; todo.add(new int[] {y, x}); } } }"}}) ==
          "early-return:12");
}

TEST_CASE("an index out of range in Java names its cell and line", "[java]") {
    const Trace trace = java_trace(java_fill_with({{"r >= grid.length", "r > grid.length"}}));
    CHECK(trace.header().ending == Ending::Exception);
    CHECK(trace.header().ending_message ==
          "ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 3");
    CHECK(first_finding_in_short(trace) == "bounds-loose:5");
    Progress progress;
    CHECK(contains(diagnose(trace, progress).at(0).message, "(3, 0)"));
}

TEST_CASE("a Java recursion overflows if it is endless, or too deep for its thread", "[java]") {
    const Trace endless = java_trace("class Sum {\n int sum(int n) {\n return n + sum(n - 1); } }", "sum(3)");
    CHECK(endless.header().ending == Ending::StackOverflow);
    CHECK(first_finding_in_short(endless) == "no-base-case:3");

    const std::string wide = R"(class Main {
    static byte[][] grid = new byte[300][300];
    static void fill(int r, int c) {
        if (r < 0 || c < 0 || r >= 300 || c >= 300 || grid[r][c] != 0) return;
        grid[r][c] = 1;
        fill(r + 1, c); fill(r - 1, c); fill(r, c + 1); fill(r, c - 1);
    }
    public static void main(String[] args) { new Thread(null, () -> fill(0, 0), "", 1 << 26).start(); }
})";
    const Trace with_room = recorded("a.java", wide);
    CHECK(with_room.header().ending == Ending::Finished);
    CHECK(fill_in_short(with_room) == "fill 300x300 90000");
    const Trace without = recorded("a.java", replaced(wide, "1 << 26", "0"));
    CHECK(without.header().ending == Ending::StackOverflow);
    CHECK(first_finding_in_short(without).starts_with("too-deep"));
    CHECK(without.calls() > 60'000);
}

TEST_CASE("a contest program in Java reads its input, and its exit keeps the trace", "[java]") {
    const Scratch scratch;
    const Trace trace =
        recorded("1926.java", R"(import java.util.*;
import java.awt.Point;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] rows = {in.next(), in.next(), in.next()};
        Set<Point> seen = new HashSet<>();
        Queue<Point> queue = new ArrayDeque<>(List.of(new Point(0, 0)));
        while (!queue.isEmpty()) {
            Point at = queue.poll();
            seen.add(at);
            for (int[] d : new int[][] {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
                int x = at.x + d[0], y = at.y + d[1];
                if (x < 0 || y < 0 || x > 3 || y > 2 || rows[y].charAt(x) == '#') continue;
                if (!seen.contains(new Point(x, y))) queue.add(new Point(x, y));
            }
        }
        System.out.println(seen.size());
        System.exit(3);
    }
})",
                 {.timeout_seconds = 600, .input_file = scratch.write("in", "...#\n...#\n..#.\n")});
    CHECK(trace.header().ending == Ending::Finished);
    CHECK(output_of(trace) == "8\n");
    CHECK(fill_in_short(trace) == "main 4x3 8");
    CHECK(first_finding_in_short(trace).starts_with("late-mark"));
}

TEST_CASE("a LeetCode class in Java needs no import, no main and no call", "[java]") {
    const Trace trace = java_trace(R"(class Solution {
    public int numIslands(char[][] grid) {
        int count = 0;
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[0].length; c++) {
                if (grid[r][c] != '1') continue;
                count++;
                Stack<Pair<Integer, Integer>> stack = new Stack<>();
                stack.push(new Pair<>(r, c));
                while (!stack.isEmpty()) {
                    Pair<Integer, Integer> at = stack.pop();
                    int y = at.getKey(), x = at.getValue();
                    if (y < 0 || x < 0 || y >= grid.length || x >= grid[0].length || grid[y][x] != '1') continue;
                    grid[y][x] = '0';
                    Stream.of(new Pair<>(y + 1, x), new Pair<>(y - 1, x), new Pair<>(y, x + 1), new Pair<>(y, x - 1))
                        .forEach(stack::push);
                }
            }
        return count;
    }
})");
    CHECK(contains(said_of(trace), "given a sample: --call 'numIslands("));
    CHECK(fill_in_short(trace).starts_with("numIslands "));
    CHECK(trace.header().note(result_note) == "4");
    CHECK(first_finding_in_short(trace) == "none");
}

TEST_CASE("a call's JSON is fitted to Java's parameters, or refused", "[java]") {
    const std::string flat = R"(class Flat {
    static int calls;
    int fill(List<Character> cells, int width, int at) {
        if (at < 0 || at >= cells.size() || cells.get(at) != '.') return 0;
        cells.set(at, 'o');
        return ++calls * 0 + 1 + fill(cells, width, at + 1) + fill(cells, width, at - 1)
            + fill(cells, width, at + width) + fill(cells, width, at - width);
    }
    static long[] calls(boolean isTwice) { return new long[] {isTwice ? 2 * calls : calls}; }
})";
    const Trace trace = java_trace(flat, R"([fill(".#...#...#..", 4, 2), Flat.calls(true)])");
    CHECK(trace.header().note(result_note) == "[9, [18]]");
    CHECK(first_finding_in_short(trace).starts_with("row-wrap"));
    CHECK(contains(error_of([&] { java_trace(flat, R"(fill(["ab"], 4, 2))"); }),
                   R"(fill takes (List<Character>, int, int), and "ab" is no Character)"));
}

TEST_CASE("Java coursework is built from the files that it names, and from no other", "[java]") {
    const Scratch scratch;
    scratch.write("Broken.java", "class Broken { int");
    scratch.write("Other.java", "package game; class Game { Missing missing; }");
    scratch.write("Parts.java",
                  "package game; class Cell { boolean isOpen, isMine; } record Step(int r, int c) {}");
    const std::string board = R"(package game;
class Board {
    final Cell[][] cells = new Cell[3][4];
    Board() {
        for (Cell[] row : cells) Arrays.setAll(row, column -> new Cell());
        cells[0][1].isMine = cells[1][0].isMine = true;
    }
    void open(Step start) {
        PriorityQueue<Step> queue = new PriorityQueue<>(Comparator.comparingInt(Step::r));
        queue.add(start);
        while (!queue.isEmpty()) {
            Step at = queue.remove();
            if (at.r() < 0 || at.c() < 0 || at.r() > 2 || at.c() > 3) continue;
            Cell cell = cells[at.r()][at.c()];
            if (cell.isOpen || cell.isMine) continue;
            cell.isOpen = true;
            for (int side : new int[] {-1, 1}) {
                queue.add(new Step(at.r() + side, at.c()));
                queue.add(new Step(at.r(), at.c() + side));
            }
        }
    }
})";
    const RecordRequest request{
        .program =
            scratch.write("Game.java",
                          "package game;\npublic class Game {\n"
                          "public static void main(String[] a) { new Board().open(new Step(2, 3)); } }"),
        .timeout_seconds = 600};
    Progress progress;
    scratch.write("Board.java", board);
    CHECK(fill_in_short(record_program(request, progress)) == "open 4x3 9");
    CHECK(std::ranges::distance(std::filesystem::directory_iterator(scratch.folder())) == 5);

    scratch.write("Board.java", replaced(board, "queue.add(start)", "queue.add(begin)"));
    const std::string error = error_of([&] { record_program(request, progress); });
    CAPTURE(error);
    CHECK(contains(error, "Board.java, line 10"));
    CHECK(contains(error, "cannot find symbol"));
}

TEST_CASE("a Java program that is stopped keeps its trace", "[java]") {
    const auto signalled = [](const std::string& signal) {
        return java_trace(java_fill_then(fmt::format(
            R"(new ProcessBuilder("sh", "-c", "kill -{} " + ProcessHandle.current().pid()).start(); Thread.sleep(500000);)",
            signal)));
    };
    const Trace killed = signalled("KILL"), interrupted = signalled("INT");
    CHECK(killed.header().ending == Ending::Crashed);
    CHECK(fill_in_short(killed) == "fill 4x3 10");
    CHECK(interrupted.header().ending_message == "stopped by Ctrl+C");
    CHECK(fill_in_short(interrupted) == "fill 4x3 10");

    const Trace endless =
        java_trace(java_fill_then("var queue = new java.util.LinkedList<>(java.util.List.of(0));"
                                  "while (!queue.isEmpty()) if (grid[0][queue.poll()] == 0) queue.add(0);"));
    CHECK(contains(endless.header().ending_message, "when the loop on line 11 had run 16 times as long"));
    CHECK(fill_in_short(endless) == "fill 4x3 10");
}

TEST_CASE("Java calls keep their own results when threads overlap, and have none if they throw late",
          "[java]") {
    const Scratch scratch;
    const std::string trace = saved_recording(scratch, "a.java", R"(import java.util.concurrent.*;
class Main {
    static Semaphore entered = new Semaphore(0), released = new Semaphore(0);
    static Thread other = new Thread(() -> twice(2));
    static int twice(int n) {
        if (n == 1) other.start();
        else entered.release();
        (n == 1 ? entered : released).acquireUninterruptibly();
        return 2 * n;
    }
    static int undone(int n) { try { return n; } finally { if (n == 7) throw new Error(); } }
    public static void main(String[] args) {
        undone(6);
        try { undone(7); } catch (Error error) { twice(1); released.release(); }
    }
})");
    const std::string calls = run_fillscope({"calls", trace, "--all"}).out;
    CAPTURE(calls);
    CHECK(contains(calls, "twice\tn=1\t2\n"));
    CHECK(contains(calls, "twice\tn=2\t4\n"));
    CHECK(contains(calls, "undone\tn=6\t6\n"));
    CHECK(contains(calls, "undone\tn=7\t"));
    CHECK(!contains(calls, "undone\tn=7\t7"));
}

TEST_CASE("a Java program whose copy cannot be built is told that the fault is ours", "[java]") {
    // With its hooks, the method passes the JVM's limit on size.
    std::string statements;
    for (int count = 0; count < 2500; ++count) statements += "grid[0][0] = 0;";
    CHECK(contains(error_of([&] { java_trace(java_fill_then(statements)); }), "the fault is fillscope's"));
}

TEST_CASE("what Java's library or quiet code changes is followed, or is not shown", "[java]") {
    const nlohmann::json shown = last_variables(java_trace(R"(import java.util.*;
class Main {
    static class Key {
        int id, uses;
        Key(int id) { this.id = id; }
        public boolean equals(Object other) { return ((Key) other).id == id; }
        public int hashCode() { asked++; return id; }
    }
    static int asked;
    static int[] filled = new int[4], quiet = new int[2];
    static Integer[] viewed = {1, 2, 3};
    static List<Integer> list = new ArrayList<>(List.of(5, 3, 4, 1));
    static Deque<Character> deque = new ArrayDeque<>();
    static Map<List<Integer>, String> map = new HashMap<>();
    static Map<String, Long> counts = new TreeMap<>();
    static Set<Key> keys = new HashSet<>();
    static Map.Entry<String, Object> pair = new AbstractMap.SimpleEntry<>("a", null);
    static StringBuilder row = new StringBuilder("ab");
    public static void main(String[] args) {
        Arrays.fill(filled, 7);
        System.arraycopy(new int[] {1, 2}, 0, filled, 1, 2);
        Collections.reverse(Arrays.asList(viewed));
        Collections.sort(list);
        Iterator<Integer> items = list.iterator();
        items.next();
        items.remove();
        list.subList(0, 1).clear();
        deque.push('a'); deque.push('\n'); deque.add('c'); deque.add('\0'); deque.removeFirstOccurrence('c');
        map.put(List.of(1, 2), "old");
        map.put(Arrays.asList(1, 2), "new");
        counts.merge("a", 1L, Long::sum);
        for (var each : counts.entrySet()) each.setValue(1L << 40);
        counts.containsKey("a");
        Map<Long, Integer> far = new HashMap<>(Map.of(5L, 3, 6L, 4));
        far.get(5); far.getOrDefault(6, -1);
        keys.add(new Key(1)); keys.add(new Key(2)); keys.add(new Key(2)); keys.remove(new Key(1));
        pair.setValue(java.awt.Color.RED);
        row.append(1).append("c").setCharAt(0, 'z');
        String[][] board = {{"a", "b"}};
        Arrays.stream(board).map(Arrays::asList).toList().get(0).set(0, "x");
        StringBuilder formatted = new StringBuilder("x");
        new Formatter(formatted).format("%d", 5);
        long sum = 0;
        for (int i = 0; i < 100_000; i++) sum += quiet[0] = i;
        double half = sum / 2;
        String blame = "", line;
        try { map.put(List.of(), ""); (line = null).length(); } catch (NullPointerException e) { blame = e.getMessage(); }
        map.remove(List.of());
        System.exit(0);
    }
})"));
    const nlohmann::json expected{{"filled", "[7, 1, 2, 7]"},
                                  {"viewed", "[3, 2, 1]"},
                                  {"list", "[4, 5]"},
                                  {"deque", "['\\n', 'a', 0]"},
                                  {"map", R"({[1, 2]="new"})"},
                                  {"counts", R"({"a"=1099511627776})"},
                                  {"keys", "[Key[id=2, …]]"},
                                  {"asked", "4"},
                                  {"board", R"([["x", "b"]])"},
                                  {"formatted", "[…]"},
                                  {"blame", R"x("Cannot invoke \"String.length()\"")x"},
                                  {"far", "{5=3, 6=4}"},
                                  {"pair", R"(SimpleEntry[key="a", value=#FFFF0000])"},
                                  {"row", R"("zb1c")"},
                                  {"quiet", "[…]"},
                                  {"sum", "4999950000"},
                                  {"half", "2.499975E9"}};
    for (const auto& [name, value] : expected.items()) {
        CAPTURE(name);
        CHECK(shown.value(name, "") == value.get<std::string>());
    }
}

TEST_CASE("a Java program prints what it would alone, whatever its syntax", "[java]") {
    const Scratch scratch;
    const std::string source = R"(import java.io.*;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;
public class Main {
    static { late = 5; }
    static int late, count = 1, pair[] = {1, 2};
    enum Way { UP(-1) { int twice() { return 2 * step; } }; final int step; Way(int s) { step = s; } int twice() { return 0; } }
    record At(int r, int c) { At { r = Math.abs(r); } At(int r) { this(r, pair[0]++); } }
    interface Ticker { int[] TICKS = {0}; default int tick() { return ++TICKS[0]; } }
    static class Cell { int x; class Inner { void bump() { x++; Cell.this.x += 2; } } }
    static char letter() { return 65; }
    static int endless() { while (true) if (++count > 3) return count; }
    static int size(Object any) { if (!(any instanceof String text)) return 0; return text.length(); }
    static void show(Object... all) { System.out.println(Arrays.deepToString(all)); }
    public static void main(String[] args) throws Exception {
        int[][] grid = new int[2][2], holes = new int[2][];
        byte[] bytes = {1};
        Integer[] boxed = {1, null};
        rows: for (int r = 0, c; r < 2; r++) for (c = 0; ; c++, bytes[0] += 100) {
            if (c == 2) continue rows;
            (grid[r] // A comment.
                [c])++;
        }
        System.out.println(count > 0 ? boxed[0]++ : 0);
        switch (count) { case 1: int one = 1; show(one); break; default: }
        switch (Way.UP) { case UP -> count++; default -> throw new Error(); }
        grid[0][0] = switch (count) { case 2 -> grid[1][1]--; default -> { yield 3; } };
        String line;
        try (var in = new BufferedReader(new StringReader("a"))) {
            while ((line = in.readLine()) != null) show(line.charAt(0));
        }
        Supplier<Byte> small = () -> 1;
        show(small.get(), Stream.of(Map.of(1, 2)).map(Map::entrySet).flatMap(Set::stream).map(Map.Entry::getKey).toList());
        Cell cell = new Cell();
        cell.new Inner().bump();
        show(line, grid, bytes.clone(), cell.x, late, Way.UP.twice(), new At(-1), new Ticker() {}.tick(), letter(), endless(), size("ab"));
        try { Cell[] none = {null}; none[count - 4].x = 1; } catch (NullPointerException error) { show(error); }
        try { List<Object> none = null; none.add(boxed[1]); } catch (NullPointerException error) { show(error); }
        try { show(boxed[1] + 1); } catch (NullPointerException error) { error.printStackTrace(); }
        var out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true);
        out.println(holes[0][count]);
    }
    static Function<Integer, IntSupplier> adder = a -> () -> a + count++;
    static Object all = Stream.of(1, 2).map(adder).map(IntSupplier::getAsInt).collect(ArrayList::new, List::add, List::addAll);
    static { new PrintStream(new FileOutputStream(FileDescriptor.out)).println(all); count = 1; }
})";
    REQUIRE(run_process({"javac", "-g", scratch.write("Main.java", source)}).status == 0);
    const Ran alone = run_process({"java", "-cp", scratch.folder().string(), "Main"});
    REQUIRE(contains(alone.err, "because \"holes[0]\" is null"));
    const Trace trace = recorded("Main.java", source);
    CHECK(output_of(trace) == alone.out + alone.err);
    CHECK(trace.header().ending == Ending::Exception);
}

}  // namespace
}  // namespace fillscope::test
