@echo off
rem See launch.py. Python is `python` or `py` here, by how it was installed.
python -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel% equ 0 goto python
where /q py
if %errorlevel% equ 0 goto py
echo LSA Lab needs Python 3.11 to 3.14. Install one from https://www.python.org/downloads/ 1>&2
exit /b 1

:python
python "%~dp0launch.py" %*
exit /b %errorlevel%

:py
py -3 "%~dp0launch.py" %*
exit /b %errorlevel%
