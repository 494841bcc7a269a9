# The rule on includes, as a script: cmake -DROOMS=… -DSOURCES=… -P Includes.cmake
# A source may include only ROOMS, and the system's headers only if it is in a folder such as system/posix/.
cmake_minimum_required(VERSION 3.22)

set(system_headers
    dirent dlfcn fcntl fnmatch glob grp io langinfo libgen netdb poll process pthread pty pwd sched semaphore signal spawn
    strings syslog termios ucontext unistd utime uv windows)
list(JOIN system_headers "|" system_headers)
set(system_header "^((${system_headers})\\.h$|csignal$|(sys|linux|mach|arpa|net|netinet)/)")

foreach(source IN LISTS SOURCES)
    file(STRINGS ${source} lines REGEX "^[ \t]*#[ \t]*include")
    foreach(line IN LISTS lines)
        string(REGEX REPLACE "^[^\"<]*[\"<]([^\">]*).*" "\\1" header "${line}")
        if(header MATCHES "\\.\\./")
            message(SEND_ERROR "${source}:\n includes ${header}; give its path from src/")
        elseif(header MATCHES "^fillscope/([^/]+)/" OR header MATCHES "^(app|cli|ui)/")
            string(REGEX REPLACE "^(fillscope/)?([^/]+)/.*" "\\2" room "${header}")
            if(NOT room IN_LIST ROOMS)
                message(SEND_ERROR "${source}:\n includes ${header}, and its room does not use ${room}")
            endif()
        elseif(header MATCHES "${system_header}" AND NOT source MATCHES "/fillscope/system/[^/]+/[^/]+$")
            message(SEND_ERROR "${source}:\n includes ${header}; the system's calls belong in a folder of fillscope/system")
        endif()
    endforeach()
endforeach()
