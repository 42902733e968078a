// The browser's storage, which page/storage.ts reaches for the studio.
#pragma once

#include "workspace/storage.hpp"

namespace freebody::web {

class BrowserStorage final : public Storage {
public:
    /// `of_tab` picks sessionStorage over localStorage.
    explicit BrowserStorage(bool of_tab) : of_tab_(of_tab) {}

    std::optional<std::string> read(const std::string& key) const override;
    std::optional<std::string> write(const std::string& key, const std::string& text) override;
    void remove(const std::string& key) override;
    std::vector<std::string> keys() const override;

private:
    std::optional<std::string> ask(const char* verb, const std::string& key = "", const std::string& text = "") const;

    bool of_tab_;
};

}  // namespace freebody::web
