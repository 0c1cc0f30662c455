#pragma once

#include "core/store/files.h"

#include <QStringList>

#include <functional>

namespace rw::editor {

/// Goes ahead if the designer agrees.
struct Confirmation {
    QString title;
    QString text;
    QString verb;
    std::function<void()> agree;
    std::function<void()> discard; ///< Offered too, if it is given.
    std::function<void()> cancel;
};

/// A dialog of a few fields. Each answer is text: a choice's is its place in the list, and a check's `true` or nothing.
struct Prompt {
    struct Field {
        enum class Kind { Text, Choice, Check, Folder };

        QString id;
        QString label;
        Kind kind = Kind::Text;
        QString initial;
        QStringList choices;
        bool optional = false; ///< It may be left empty.
    };

    QString title;
    QString message;
    QString verb;
    std::vector<Field> fields;
    std::function<void(const QStringList& answers)> accept;
    /// Why the answers so far will not do; empty if they will.
    std::function<QString(const QStringList& answers)> obstacle;
    std::function<void()> cancel;
};

/// Asks for paths.
struct FileRequest {
    enum class Mode { File, FilesOrFolder, Folder, NewFile };

    QString title;
    Mode mode = Mode::File;
    QString kinds;        ///< What the files are called.
    QStringList suffixes; ///< With none, any file. The first is given to a new file that has none.
    std::function<void(const std::vector<Path>&)> chosen;
    Path start; ///< By default, where the last was answered.
};

} // namespace rw::editor
