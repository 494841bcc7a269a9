# fillscope_install_manual(FOLDER): the pages, with the files that they link to and that their commands use.
function(fillscope_install_manual folder)
    foreach(file IN ITEMS README.md CONTRIBUTING.md LICENSE)
        install(FILES ${PROJECT_SOURCE_DIR}/${file} DESTINATION ${folder})
    endforeach()
    foreach(part IN ITEMS docs examples lessons tasks)
        install(DIRECTORY ${PROJECT_SOURCE_DIR}/${part} DESTINATION ${folder}
            PATTERN __pycache__ EXCLUDE PATTERN build EXCLUDE)
    endforeach()
endfunction()
