// Judging Java: each file is built once, and a crash on one board is that board's failure.
#include "judging/judging.hpp"

namespace fillscope::test {
namespace {

const std::string islands_java = R"(class Solution {
    int numIslands(char[][] grid) {
        int count = 0;
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[0].length; c++) count += numIslands(grid, r, c);
        return count;
    }
    private int numIslands(char[][] grid, int r, int c) {
        if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length || grid[r][c] != '1') return 0;
        grid[r][c] = '0';
        for (int side : List.of(-1, 1)) numIslands(grid, r + side, c);
        for (int side : List.of(-1, 1)) numIslands(grid, r, c + side);
        return 1;
    }
    private int numIslands(int[][] labels) { return -1; }
}
)";

TEST_CASE("a folder of Java solutions gets true verdicts", "[java]") {
    const Scratch scratch;
    scratch.write("a_right.java", islands_java);
    scratch.write("b_keeps_count.java", planted(planted(islands_java, "int count = 0;", ""), "Solution {",
                                                "Solution { static int count;"));
    scratch.write("c_crashes.java", planted(islands_java, "c >= grid[0].length", "c > grid[0].length"));
    scratch.write("d_broken.java", planted(islands_java, "return count;", "return total;"));
    const Json verdicts = verdicts_of({scratch.folder().string()});
    INFO(verdicts.dump(1));
    REQUIRE(verdicts.size() == 4);
    CHECK(verdicts[0]["verdict"] == "passed");
    CHECK(verdicts[0]["function"] == "numIslands");
    CHECK(verdicts[1]["verdict"] == "failed");
    CHECK(verdicts[1]["counterexample"]["got"].is_number());
    CHECK(verdicts[2]["counterexample"]["arguments"].dump() == R"([[["1"]]])");
    CHECK(says(verdicts[2]["counterexample"], "raised ArrayIndexOutOfBoundsException"));
    CHECK(verdicts[2]["findings"][0]["kind"] == "bounds-loose");
    CHECK(says(verdicts[3]["error"], "line 6"));
    CHECK(says(verdicts[3]["error"], "cannot find symbol"));
}

TEST_CASE("a changed grid is the answer only of a Java method that is void", "[java]") {
    const Scratch scratch;
    const std::string paint = R"(class Solution {
    public void floodFill(int[][] image, int r, int c, int color) {
        if (image[r][c] != color) paint(image, r, c, image[r][c], color); /* result */
    }
    void paint(int[][] image, int r, int c, int old, int color) {
        if (r < 0 || c < 0 || r >= image.length || c >= image[0].length || image[r][c] != old) return;
        image[r][c] = color;
        for (int side : List.of(-1, 1)) paint(image, r + side, c, old, color);
        for (int side : List.of(-1, 1)) paint(image, r, c + side, old, color);
    }
}
)";
    const std::string returning = planted(paint, "public void", "public int[][]");
    scratch.write("a_void.java", paint);
    scratch.write("b_grid.java", planted(returning, "/* result */", "return image;"));
    scratch.write("c_null.java", planted(returning, "/* result */", "return null;"));
    const Json verdicts = verdicts_of({scratch.folder().string()});
    INFO(verdicts.dump(1));
    REQUIRE(verdicts.size() == 3);
    CHECK(verdicts[0]["verdict"] == "passed");
    CHECK(verdicts[1]["verdict"] == "passed");
    CHECK(verdicts[2]["verdict"] == "failed");
}

TEST_CASE("a Java program that reads has fresh statics for each board, and may exit from a thread",
          "[java]") {
    const Scratch scratch;
    const std::string task = scratch.write("rooms.toml", R"(task = 1
rule = "islands"
cells = ["#", "."]
separator = ""
input = """
{height} {width}
{grid}
"""
compare = "last-number"
[boards]
largest = "3x3"
)");
    const std::string rooms = R"(import java.io.*;
class Draft { public static void main(String[] args) { } }
public class Rooms implements Runnable {
    static int height, width, rooms;
    static char[][] map;
    static void fill(int r, int c) {
        if (r < 0 || c < 0 || r >= height || c >= width || map[r][c] != '.') return;
        map[r][c] = '#';
        fill(r + 1, c); fill(r - 1, c); fill(r, c + 1); fill(r, c - 1);
    }
    public void run() {
        for (int at = 0; at < height * width; at++) {
            if (map[at / width][at % width] == '.') rooms++;
            fill(at / width, at % width);
        }
        new PrintStream(new FileOutputStream(FileDescriptor.out)).println(rooms);
        System.exit(0);
    }
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] size = in.readLine().split(" ");
        height = Integer.parseInt(size[0]);
        width = Integer.parseInt(size[1]);
        map = new char[height][];
        for (int r = 0; r < height; r++) map[r] = in.readLine().toCharArray();
        new Thread(null, new Rooms(), "", 1 << 26).start();
    }
}
)";
    const std::string wrong = planted(
        planted(rooms, " fill(r - 1, c);", ""), "System.in",
        "java.nio.channels.Channels.newInputStream(new FileInputStream(FileDescriptor.in).getChannel())");
    const std::string hooked = planted(
        planted(rooms, "System.in", R"(new FileInputStream("/dev/stdin"))"),
        "new PrintStream(new FileOutputStream(FileDescriptor.out)).println(rooms);",
        "Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(rooms))); if (rooms > 1)");
    const Json verdicts = verdicts_of({scratch.write("right.java", rooms), scratch.write("wrong.java", wrong),
                                       scratch.write("hooked.java", hooked), "--task", task});
    INFO(verdicts.dump(1));
    REQUIRE(verdicts.size() == 3);
    CHECK(verdicts[0]["verdict"] == "passed");
    CHECK(verdicts[1]["verdict"] == "failed");
    CHECK(says(verdicts[1]["counterexample"]["got"], "2"));
    CHECK(verdicts[2]["verdict"] == "passed");
}

}  // namespace
}  // namespace fillscope::test
