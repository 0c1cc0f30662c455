#pragma once

#include "core/base/enum_names.h"
#include "core/base/id.h"
#include "core/base/result.h"
#include "core/json/json.h"
#include <filesystem>

namespace rw {

enum class Status { Open, Doing, Closed };
inline constexpr EnumNames<Status, 3> statusWords{{"open", "doing", "closed"}};

/// Severities run from 1, a trifle, to 5, which stops play. Others are allowed, for numbers from elsewhere.
inline constexpr int usualSeverity = 3;
inline constexpr int highestSeverity = 999;

/// Times are in UTC, as `2020-05-14T09:30:00Z`.
std::string timeNow();
/// From that, a date with `-` or `/`, or a time with an offset; nothing if it is none of those.
std::optional<std::string> parseTime(std::string_view text);

struct LogEntry {
    std::string time;
    std::string text;

    auto operator<=>(const LogEntry&) const = default;
};

struct Issue {
    Id id;
    int number = 0; ///< 0 until it is filed.
    std::string title;
    Status status = Status::Open;
    std::string type = "bug";
    int severity = usualSeverity;
    std::vector<std::string> labels;
    std::string description;
    std::string created;
    std::string closed; ///< Empty unless it is.
    std::vector<LogEntry> log;
    Json pin;               ///< See pins.h.
    Json source;            ///< The `file`, `line` and `text` of the comment that it was made from.
    std::string screenshot; ///< A PNG file.
    std::string playtest;   ///< A playtest's file.
    std::string author;
    std::string assignee;

    /// Keeps the time of closing right.
    void setStatus(Status wanted, const std::string& time);
    bool operator==(const Issue&) const = default;
};

/// Refuses an empty title, a severity out of range, and text that is not UTF-8.
Result<> checkIssue(const Issue& issue);
/// Who is filing issues in that folder: git's `user.name` there, or else the name of the account.
std::string authorIn(const std::filesystem::path& folder);

/// From words between commas.
std::vector<std::string> parseLabels(std::string_view text);
std::string labelsText(const Issue& issue);

} // namespace rw
