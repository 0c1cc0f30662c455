#include "app/fonts.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace rw::app {

Fonts::Fonts(std::string program) : m_program(std::move(program)), m_words{m_program.data(), nullptr}
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    m_application = std::make_unique<QGuiApplication>(m_count, m_words.data());
}

Fonts::~Fonts() = default;

void quietenQt()
{
    QLoggingCategory::setFilterRules("*.warning=false\n*.info=false");
}

} // namespace rw::app
