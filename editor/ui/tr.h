#pragma once

#include "core/base/result.h"

#include <QCoreApplication>

namespace rw::editor {

/// Translated text with places, `%1` and on, for values.
class Phrase : public QString {
public:
    using QString::QString;
    Phrase(QString text) : QString(std::move(text)) {}

    /// All at once, so that a `%2` in a designer's own text stays as it is.
    template <class... Values>
    QString with(const Values&... values) const
    {
        return arg(spelled(values)...);
    }

private:
    template <class Value>
    static QString spelled(const Value& value)
    {
        if constexpr (std::is_arithmetic_v<Value>)
            return QString::number(value);
        else
            return QAnyStringView(value).toString();
    }
};

/// All words that the editor shows go through `Tr::tr`, in classes and outside them.
struct Tr {
    static Phrase tr(const char* text) { return QCoreApplication::translate("Tr", text); }
};

/// For an edit that the editor itself refuses.
inline Failure failure(const QString& cause)
{
    return Failure(Error{cause.toStdString()});
}

} // namespace rw::editor
