import java.util.ArrayDeque;

public class Queued {
    public static void main(String[] args) {
        char[][] map = {"..#".toCharArray(), ".#.".toCharArray()};
        ArrayDeque<int[]> pending = new ArrayDeque<>();
        pending.add(new int[] {0, 0});
        while (!pending.isEmpty()) {
            int[] at = pending.poll();
            int r = at[0], c = at[1];
            if (r < 0 || c < 0 || r > 1 || c > 2 || map[r][c] != '.') continue;
            map[r][c] = 'o';
            for (int[] move : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) pending.add(new int[] {r + move[0], c + move[1]});
        }
    }
}
