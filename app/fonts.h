#pragma once

#include <array>
#include <memory>
#include <string>

class QGuiApplication;

namespace rw::app {

/// Drawing text needs an application object. While one of these lives there is one, which needs no display.
class Fonts {
public:
    explicit Fonts(std::string program);
    ~Fonts();

private:
    std::string m_program;
    int m_count = 1;
    std::array<char*, 2> m_words;
    std::unique_ptr<QGuiApplication> m_application;
};

/// Qt's remarks on colour profiles and the like are of no use in a command's output. Real faults are reported anyway.
void quietenQt();

} // namespace rw::app
