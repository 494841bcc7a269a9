#include "paint.hpp"

#include <fillscope/testing/matchers.hpp>

using namespace fillscope::testing;

const Image picture{"GGB",  //
                    "BGB",  //
                    "GBG"};

TEST_CASE("The bucket paints one region, as the textbook does") {
    Image image = picture;
    const Recording fill = record(image, [&] { paint_bucket(image, 0, 0, 'Y'); });

    CHECK_THAT(fill, fills_exactly({{0, 0}, {1, 0}, {1, 1}}));
    CHECK_THAT(fill, fills_each_cell_once());
    CHECK_THAT(fill, stays_inside());
    CHECK_THAT(fill, depth_at_most(4));
    CHECK_THAT(fill, same_calls_as(built_in("connected", picture, {0, 0})));
    CHECK_THAT(fill, has_no_findings());
}

TEST_CASE("Painting a region in its own colour does nothing") {
    Image image = picture;
    CHECK_THAT(record(image, [&] { paint_bucket(image, 0, 0, 'G'); }), fills_exactly({}));
}

TEST_CASE("The bucket is right on every board") {
    // The task gives the row first.
    const auto bucket = [](Image& image, int y, int x, char colour) { paint_bucket(image, x, y, colour); };
    CHECK_THAT(judge("paint", bucket), passes());
}
