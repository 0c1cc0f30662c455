#include "app/command_line.h"
#include "app/fonts.h"

int main(int argc, char** argv)
{
    rw::app::quietenQt();
    return rw::app::runCommandLine({argv, argv + argc});
}
