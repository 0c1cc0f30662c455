#pragma once

#include "core/base/result.h"

#include <QObject>

#include <deque>
#include <functional>
#include <mutex>

namespace rw::editor {

/// What editor scripts have printed, and where they have failed. Any thread may add to it.
class ConsoleLog : public QObject {
    Q_OBJECT

public:
    struct Line {
        enum class Kind { Printed, Asked, Failed };

        Kind kind = Kind::Printed;
        std::string text;
        std::string file{}; ///< Of a failure, with its line.
        int line = 0;
    };

    void add(Line line);
    void addFailure(const Error& error) { add({Line::Kind::Failed, error.text(), error.file, error.line}); }
    /// The last thousand, oldest first.
    std::deque<Line> lines() const;
    void clear();

signals:
    void changed();
    /// For whatever runs scripts: the designer has typed a line, and no game is running.
    void lineEntered(const QString& line);

private:
    mutable std::mutex m_mutex;
    std::deque<Line> m_lines;
    bool m_isTold = true;
};

} // namespace rw::editor
