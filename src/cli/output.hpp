// Where a command's results go.
#pragma once

#include <chrono>
#include <stdexcept>
#include <string>
#include <string_view>

namespace freebody {

/// A write that could not finish. Its message names the destination and the cause.
class WriteFailed : public std::runtime_error {
public:
    WriteFailed(const std::string& destination, int error_number);
};

/// Standard output, a device or pipe, or a file that is replaced whole or not at all. Anything here may throw
/// WriteFailed. Only one may be open at a time.
class Output {
public:
    /// An empty path, or `-`, is standard output.
    explicit Output(const std::string& path);
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    /// A file that was not committed is left as it was.
    ~Output();

    void write(std::string_view bytes);

    /// Passes on at once what has been written; a stream otherwise gets it within a moment of the next write.
    void flush();

    /// For calling in a slow stretch, so that what is done need not wait for its end.
    void flush_if_due();

    /// Puts the file in place.
    void commit();

    /// Keeps unfinished results without replacing a file: if the path is taken they go beside it. Returns that other
    /// path, or nothing if they went where they were asked to.
    std::string commit_partial();

private:
    void open_draft();
    void open_stream(int descriptor);
    void close_descriptor();
    void move_draft_to(const std::string& path);

    std::string name_;    ///< for messages
    std::string target_;  ///< the file to replace, with links followed
    std::string draft_;   ///< the file being written in its place; empty for a stream
    int descriptor_ = -1;
    std::string pending_;
    std::chrono::steady_clock::time_point flushed_ = std::chrono::steady_clock::now();
};

/// Writes a result that is already whole.
void write_output(const std::string& path, std::string_view bytes);

}  // namespace freebody
