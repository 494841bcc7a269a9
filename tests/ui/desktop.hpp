// The real program on a display of its own, driven with real clicks and keys.
#pragma once

#include <functional>
#include <memory>

#include "fillscope/scene/shapes.hpp"
#include "fillscope/system/process.hpp"
#include "support/support.hpp"

namespace fillscope::test {

constexpr Size desktop_size{1280, 800};

/// Waits, within reason, for it to come true.
bool eventually(const std::function<bool()>& condition);

class Desktop {
public:
    /// `server_options` go to Xvfb.
    explicit Desktop(const std::vector<std::string>& server_options = {});

    /// The command that runs fillscope here, in the scratch folder, with no file dialog to find.
    std::vector<std::string> command(const std::vector<std::string>& arguments = {}) const;
    void start(const std::vector<std::string>& arguments = {});
    bool running() const { return !program_->wait(std::chrono::milliseconds(0)); }
    std::string errors() const { return errors_.contents(); }

    /// As setxkbmap names it.
    void use_layout(const std::string& layout) const;
    /// As a window manager's close button does.
    void ask_to_close() const;
    void terminate() const;
    void lose_display() { server_->interrupt(); }

    /// Runs xdotool, and returns what it printed.
    std::string drive(std::vector<std::string> words) const;
    void click(Vec2 at, int button = 1) const;

    /// These wait, within reason, for it to come true.
    bool title_has(const std::string& text) const;
    bool shows(const std::function<bool(const Grid<Colour>&)>& expected) const;
    bool shows(Vec2 at, Colour colour) const;

    /// The second is its TMPDIR.
    const Scratch scratch, temporary;

private:
    Grid<Colour> screenshot() const;

    const ScratchFile errors_;
    std::unique_ptr<Process> server_;
    std::unique_ptr<Process> program_;
    std::string display_;
    std::string window_;
};

}  // namespace fillscope::test
