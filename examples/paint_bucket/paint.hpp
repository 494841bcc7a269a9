// A paint program's bucket.
#pragma once

#include <string>
#include <vector>

using Image = std::vector<std::string>;

/// Gives `colour` to the pixel at column x and row y, and to all of its colour that are joined to it.
void paint_bucket(Image& image, int x, int y, char colour);
