// Texts that outlive the program: in the browser's storage, or in the window's data folder.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace freebody {

/// A key is letters, digits, dots and dashes. Other tabs and windows share the texts, and may change them at any time.
class Storage {
public:
    virtual ~Storage() = default;

    virtual std::optional<std::string> read(const std::string& key) const = 0;
    /// All or nothing. Gives the cause of a failure, in words for the user.
    virtual std::optional<std::string> write(const std::string& key, const std::string& text) = 0;
    virtual void remove(const std::string& key) = 0;
    virtual std::vector<std::string> keys() const = 0;
};

/// For a studio that is to leave nothing behind.
class MemoryStorage : public Storage {
public:
    std::optional<std::string> read(const std::string& key) const override {
        const auto found = texts_.find(key);
        return found != texts_.end() ? std::optional(found->second) : std::nullopt;
    }
    std::optional<std::string> write(const std::string& key, const std::string& text) override {
        texts_[key] = text;
        return std::nullopt;
    }
    void remove(const std::string& key) override { texts_.erase(key); }
    std::vector<std::string> keys() const override {
        std::vector<std::string> all;
        all.reserve(texts_.size());
        for (const auto& entry : texts_) all.push_back(entry.first);
        return all;
    }

private:
    std::map<std::string, std::string> texts_;
};

}  // namespace freebody
