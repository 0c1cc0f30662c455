#include "app/command_line.h"

int main(int argc, char** argv)
{
    return rw::app::runCommandLine({argv, argv + argc});
}
