#include "fillscope/system/file_dialog.hpp"

#include <future>
#include <thread>

#include "fillscope/system/windows/win32.hpp"
// Those below need windows.h first.
#include <shobjidl.h>
#include <wrl/client.h>

namespace fillscope {
namespace {

using Microsoft::WRL::ComPtr;

/// The dialog runs its thread's messages, so only a timer can look in on it, and a timer carries no data.
thread_local std::function<void()> on_timer;

struct ComThread {
    ComThread() { CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE); }
    ComThread(const ComThread&) = delete;
    ComThread& operator=(const ComThread&) = delete;
    ~ComThread() { CoUninitialize(); }
};

void suggest(IFileDialog& dialog, std::filesystem::path start) {
    ComPtr<IShellItem> folder;
    if (SUCCEEDED(SHCreateItemFromParsingName(start.make_preferred().parent_path().c_str(), nullptr,
                                              IID_PPV_ARGS(&folder))))
        dialog.SetFolder(folder.Get());
    dialog.SetFileName(start.filename().c_str());
    if (start.has_extension()) dialog.SetDefaultExtension(start.extension().c_str() + 1);
}

std::filesystem::path choice_in(IFileDialog& dialog) {
    ComPtr<IShellItem> item;
    wchar_t* name = nullptr;
    if (FAILED(dialog.GetResult(&item)) || FAILED(item->GetDisplayName(SIGDN_FILESYSPATH, &name))) return {};
    std::filesystem::path path = name;
    CoTaskMemFree(name);
    return path;
}

/// The user has just asked for the dialog, so the window in front is ours, unless they were quick.
HWND our_window() {
    HWND front = GetForegroundWindow();
    DWORD process = 0;
    GetWindowThreadProcessId(front, &process);
    return process == GetCurrentProcessId() ? front : nullptr;
}

ChosenFile show_dialog(const std::filesystem::path& start, bool saving, const Progress& wanted) {
    constexpr auto cancelled = static_cast<HRESULT>(0x80070000 | ERROR_CANCELLED);
    const ComThread com;
    ComPtr<IFileDialog> dialog;
    if (FAILED(CoCreateInstance(saving ? CLSID_FileSaveDialog : CLSID_FileOpenDialog, nullptr,
                                CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&dialog))))
        return {};
    dialog->SetOptions(FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR | FOS_PATHMUSTEXIST |
                       (saving ? FOS_OVERWRITEPROMPT : FOS_FILEMUSTEXIST));
    suggest(*dialog.Get(), start);

    on_timer = [&] {
        if (wanted.cancelled()) dialog->Close(cancelled);
    };
    const UINT_PTR timer = SetTimer(nullptr, 0, 50, [](HWND, UINT, UINT_PTR, DWORD) { on_timer(); });
    const HRESULT outcome = dialog->Show(our_window());
    KillTimer(nullptr, timer);
    on_timer = [] {};
    return {outcome == S_OK ? choice_in(*dialog.Get()) : "", outcome == cancelled};
}

}  // namespace

bool has_file_dialog() {
    return true;
}

// A closing dialog needs answers from the window's thread, which may be waiting for this one. So it has a
// thread that no one waits for.
ChosenFile ask_for_file(const std::filesystem::path& start, bool saving, const Progress& progress) {
    const auto wanted = std::make_shared<Progress>();
    std::packaged_task<ChosenFile()> task([=] { return show_dialog(start, saving, *wanted); });
    std::future<ChosenFile> chosen = task.get_future();
    std::thread(std::move(task)).detach();
    while (chosen.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        if (!progress.cancelled()) continue;
        wanted->cancel();
        throw Cancelled();
    }
    return chosen.get();
}

}  // namespace fillscope
