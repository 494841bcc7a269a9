// Whole frames with no display, in which controls are found by their ids.
#include "ui/screen.hpp"

#include <imgui_shim.hpp>

#include "app/monkey.hpp"
#include "app/programs.hpp"

using namespace fillscope;
using namespace fillscope::test;
using ui::Id;

namespace {

class Frames : public Juggler {
public:
    explicit Frames(Size size = {1280, 800}) {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
        imgui_shim::do_without_renderer();
        // As the real renderer does. A large board has more than 65,536 vertices.
        ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
        resting.screen = size;
        draw(resting);
    }
    Frames(const Frames&) = delete;
    Frames& operator=(const Frames&) = delete;
    ~Frames() { ImGui::DestroyContext(); }

    void draw(const ui::Input& input) {
        screen.fonts.refresh();
        ImGui::GetIO().DisplaySize = {static_cast<float>(input.screen.width),
                                      static_cast<float>(input.screen.height)};
        imgui_shim::set_mouse({input.mouse.x, input.mouse.y}, input.down);
        ImGui::NewFrame();
        for (const app::Action& action : screen.draw(state, input, 0).actions) act(action);
    }
    void key(const std::string& name) {
        ui::Input input = resting;
        input.key = name;
        draw(input);
        draw(resting);
    }
    void click(Vec2 at) {
        resting.mouse = at;
        ui::Input pressed = resting, released = resting;
        pressed.down[ui::left_button] = pressed.pressed[ui::left_button] =
            released.released[ui::left_button] = true;
        for (const ui::Input& input : {resting, pressed, released, resting}) draw(input);
    }
    /// `path` is the panel's id, any scopes', and the control's.
    Rect rect_of(std::initializer_list<Id> path) const {
        const auto found = std::ranges::find(screen.controls(), whole(path), &ui::Control::id);
        REQUIRE(found != screen.controls().end());
        return found->rect;
    }
    void tab_to(std::initializer_list<Id> path) {
        for (int presses = 0; screen.focus() != whole(path); ++presses) {
            REQUIRE(presses < 200);
            key("Tab");
        }
    }

    ui::Screen screen;
    ui::Input resting{.clipboard = [] { return "GB\n"; }};

private:
    static Id whole(std::initializer_list<Id> path) {
        Id id = "";
        for (const Id part : path) id = id / part;
        return id;
    }
};

#ifdef FILLSCOPE_SANITIZED
constexpr int monkey_turns = 150;
#else
constexpr int monkey_turns = 600;
#endif

}  // namespace

TEST_CASE("A control keeps the focus when it moves") {
    Frames window;
    window.tab_to({"board", "left", "neighbours"});
    const Rect before = window.rect_of({"board", "left", "neighbours"});
    window.act(app::ChooseAlgorithm{&algorithm_named("connected"), true});
    window.key("Enter");
    CHECK(window.rect_of({"board", "left", "neighbours"}) != before);
    CHECK(window.state.workspace().setup->options.neighbours == 8);
}

TEST_CASE("The speed can be set from the keyboard") {
    Frames window;
    const std::size_t before = window.state.speed;
    window.tab_to({"timeline", "speed"});
    window.key("→");
    CHECK(window.state.speed == before + 1);
    CHECK(window.state.viewer()->clock() == 0);
}

TEST_CASE("Controls that do not fit scroll into view") {
    Frames window({1000, 620});
    window.act(app::ShowTab{app::Tab::Code});
    window.draw(window.resting);
    for (int draft = 0; draft < 12; ++draft) window.state.drafts[std::to_string(draft)] = {"a.py", "x"};
    window.draw(window.resting);
    REQUIRE(window.rect_of({"page", "page", Id("task")[6]}).bottom > 620);
    window.tab_to({"page", "page", Id("task")[6]});
    window.draw(window.resting);
    CHECK(window.rect_of({"page", "page", Id("task")[6]}).bottom <= 620);
}

TEST_CASE("In the editor, keys type and a drag selects, and Esc gives the keys back") {
    Frames window;
    window.act(app::OpenFile{window.host.write("fib.py", programs::fibonacci)});
    window.settle();
    window.draw(window.resting);
    const Rect text = window.rect_of({"code", "text"});
    const app::TextBuffer& code = window.state.document()->code;
    const Step step = window.state.viewer()->clock();
    window.click({text.left + 1, text.top + 30});
    CHECK(code.caret() == code.start_of_line(2));
    for (const char* key : {"↓", "End", "Ctrl+Shift+←", "T"}) window.key(key);
    CHECK(code.selected() == "n");
    CHECK(window.state.settings.theme == Theme::Dark);
    ui::Input typing = window.resting;
    typing.typed = "%s語";
    window.draw(typing);
    CHECK(contains(code.text(), "return %s語\n"));

    ui::Input drag = window.resting;
    drag.mouse = {text.left + 1, text.top + 5};
    window.draw(drag);
    drag.down[ui::left_button] = drag.pressed[ui::left_button] = true;
    window.draw(drag);
    drag.pressed = {};
    drag.mouse = drag.mouse + (drag.moved = {23, 0});
    window.draw(drag);
    CHECK(code.selected() == "def");
    window.key("Esc");
    window.key("→");
    CHECK(window.state.viewer()->clock() == step + 1);
}

TEST_CASE("A variable unfolds, leads to its last change, and takes a breakpoint") {
    Frames window;
    window.act(app::OpenFile{window.host.write("a.py", "xs = [1, 2]\nxs[0] = 5\nxs[1] = 6\ny = 0\nz = 0\n")});
    window.settle();
    window.key("End");
    const auto in_row = [&](int row, Id id) {
        return window.rect_of({"inspector", "variables", Id("row")[row], id}).centre();
    };
    window.click(in_row(1, "unfold"));
    window.click(in_row(2, "row"));
    CHECK(window.state.viewer()->clock() == 3);
    window.click(in_row(1, "break"));
    window.settle();
    window.key("C");
    CHECK(window.state.viewer()->clock() == 4);
}

TEST_CASE("A small window shows a lesson's stack, and the projector shows the stack and the guards") {
    Frames window({1024, 640});
    window.act(app::StartLesson{4});
    window.act(app::GoToPage{1});
    window.settle();
    for (const int frames : {6, 3}) {
        window.draw(window.resting);
        CHECK(window.rect_of({"inspector", "stack", Id("row")[frames - 1], "row"}).bottom <= 640);
        CHECK(window.rect_of({"code", "lines", Id("row")[2], "guard"}).width() > 0);
        window.key("F5");
    }
}

TEST_CASE("The Fill empty switch fills from an empty cell") {
    Frames window;
    window.act(app::PasteBoard{"G..\n"});
    window.settle();
    window.act(app::PressCell{{1, 0}});
    window.click(window.rect_of({"board", "left", "empty"}).centre());
    window.settle();
    CHECK(window.state.viewer()->recorded->summary->count == 2);
}

TEST_CASE("Copy link is in the bar, even for code that has not run") {
    Frames window;
    const auto place = app::shortcuts().data();
    const Id copy = Id("command")[&app::shortcut_named("Copy link") - place];
    window.act(app::PasteBoard{programs::fibonacci});
    window.draw(window.resting);
    window.click(window.rect_of({"bar", copy}).centre());
    CHECK(notice_of(window.state).starts_with("The link is copied."));

    const std::string link = copied_link(window.state);
    window.act(app::CloseProgram{});
    window.resting.clipboard = [&] { return "<" + link + ">"; };
    window.key("Ctrl+V");
    window.settle();
    CHECK(window.state.program()->is_held);
    CHECK(window.state.document()->code.text() == programs::fibonacci);
}

TEST_CASE("A compact window has no bar, runs a linked program, and steps by its slider") {
    Frames window({640, 400});
    window.act(app::PasteBoard{programs::fibonacci});
    move_to_browser(window.state, true);
    CHECK(runs_after(window, app::OpenLink{copied_link(window.state)}) == 0);
    window.key("Shift+1");
    REQUIRE(window.state.tab == app::Tab::Code);
    CHECK(ui::lay_out({640, 400}, 1, window.state).bar.height() == 0);
    const auto run = &app::shortcut_named("Run your code", true) - app::shortcuts(true).data();
    window.click(window.rect_of({"code", Id("command")[run]}).centre());
    window.settle();
    window.draw(window.resting);
    const Rect slider = window.rect_of({"timeline", "step"});
    window.click({slider.right - 1, slider.centre().y});
    CHECK(window.state.viewer()->replay.at_end());
}

TEST_CASE("A lesson's question is answered in a compact window") {
    Frames window({640, 400});
    move_to_browser(window.state, true);
    window.act(app::StartLesson{0});
    window.settle();
    for (int page = 0; app::open_question(window.state) == nullptr; ++page) {
        REQUIRE(page < 8);
        window.draw(window.resting);
        window.click(window.rect_of({"band", "next"}).centre());
        window.settle();
    }
    window.draw(window.resting);
    window.click(window.rect_of({"band", Id("answer")[0]}).centre());
    CHECK(window.state.workspace().as<app::Quiz>()->judgement);
}

TEST_CASE("On a tablet and in a frame, every lesson's page has its panels apart and on the screen") {
    const auto [size, density, is_compact] =
        GENERATE(std::tuple{Size{1536, 2048}, 2.0F, false}, std::tuple{Size{2048, 1536}, 2.0F, false},
                 std::tuple{Size{640, 400}, 1.0F, true}, std::tuple{Size{900, 600}, 1.0F, true});
    Frames window(size);
    window.resting.density = density;
    move_to_browser(window.state, is_compact);
    CHECK(ui::scale_for(size, density, window.state) == density);
    const Rect screen{0, 0, static_cast<float>(size.width), static_cast<float>(size.height)};
    for (std::size_t lesson = 0; lesson < window.state.lessons.size(); ++lesson) {
        window.act(app::StartLesson{lesson});
        for (std::size_t page = 0; page < window.state.lessons[lesson].pages.size(); ++page) {
            CAPTURE(size.width, lesson, page);
            window.act(app::GoToPage{page});
            window.settle();
            window.draw(window.resting);
            const Rect next = window.rect_of({"band", "next"});
            CHECK(screen.contains({next.right, next.bottom}));
            if (window.state.viewer() == nullptr) continue;
            const Rect& board = window.state.board_view;
            CHECK(board.top > next.bottom);
            CHECK(board.bottom < window.rect_of({"timeline", Id("command")[0]}).top);
            CHECK(std::min(board.width(), board.height()) >= 100 * density);
        }
    }
}

TEST_CASE("Every panel draws any state, and no two controls share an id") {
    const char* program =
        GENERATE(as<const char*>{}, nullptr, programs::fibonacci, programs::queens, programs::loop);
    const int place = GENERATE(0, 1, 2);
    const std::array sizes{program == programs::queens ? Size{800, 500} : Size{1280, 800}, Size{768, 1024},
                           Size{640, 400}};
    Frames window(sizes.at(static_cast<std::size_t>(place)));
    if (place > 0) move_to_browser(window.state, place == 2);
    if (program != nullptr) window.act(app::OpenFile{window.host.write("program.py", program)});
    window.settle();
    app::Monkey monkey(window.host);
    Random random(3);
    for (int turn = 0; turn < (program == nullptr ? 4 : 1) * monkey_turns; ++turn) {
        const app::Action action = monkey.next(window.state);
        // A new size of type takes long to load, and a program to run.
        if (action.is<app::ChangeScale>() || app::Monkey::may_run_program(window.state, action) ||
            (program != nullptr && app::Monkey::leaves_program(action) && turn < monkey_turns - 50))
            continue;
        INFO("action " << turn << ", of kind " << action.kind());
        window.act(action);
        if (program != nullptr) window.act(app::ShowTab{app::Tab::Code});
        if (random.chance(50)) window.settle();
        window.draw(window.resting);

        std::vector<ui::Control> controls = window.screen.controls();
        std::ranges::sort(controls, {}, &ui::Control::id);
        if (std::ranges::adjacent_find(controls, {}, &ui::Control::id) != controls.end())
            FAIL("an id is used twice");
        // Its Save button would write to the folder that the tests run in.
        const bool asks_for_file = window.state.dialog_as<app::dialog::File>() != nullptr;
        if (!controls.empty() && !asks_for_file && random.chance(15))
            window.click(controls[static_cast<std::size_t>(random.below(static_cast<int>(controls.size())))]
                             .rect.centre());
    }
    CHECK(window.state.jobs_started > 10);
}
