// The article's DP as a contestant would submit it, with 64-bit cells.
#include <cstdio>

long long f[10][90][82];
int masks[90], kings[90], count;
bool compatible[90][90];

int main() {
    int n, k;
    if (std::scanf("%d %d", &n, &k) != 2) return 1;

    for (int a = 0; a < 1 << n; a++)
        if (!(a & (a << 1))) {
            masks[++count] = a;
            kings[count] = __builtin_popcount(a);
        }
    for (int i = 1; i <= count; i++)
        for (int j = 1; j <= count; j++)
            compatible[i][j] = !(masks[i] & (masks[j] | masks[j] << 1 | masks[j] >> 1));

    f[0][1][0] = 1;
    for (int row = 0; row < n; row++)
        for (int i = 1; i <= count; i++)
            for (int placed = 0; placed <= k; placed++)
                if (f[row][i][placed])
                    for (int j = 1; j <= count; j++)
                        if (compatible[i][j] && placed + kings[j] <= k)
                            f[row + 1][j][placed + kings[j]] += f[row][i][placed];

    long long ways = 0;
    for (int i = 1; i <= count; i++) ways += f[n][i][k];
    std::printf("%lld\n", ways);
}
