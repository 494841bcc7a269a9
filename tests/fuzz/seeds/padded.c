int cave[8][8] = {{0, 0, 1}, {0, 1, 0}}, rows = 2, columns = 3;

void flood(int r, int c) {
    if (r < 0 || c < 0 || r >= rows || c >= columns || cave[r][c] != 0) return;
    cave[r][c] = 2;
    flood(r + 1, c); flood(r - 1, c); flood(r, c + 1); flood(r, c - 1);
}

int main(void) { flood(0, 0); }
