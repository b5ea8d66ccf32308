package cockpit

import (
	"cmp"
	"os"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// fence holds a program and all that it starts in a job, which none can leave,
// and which Windows ends if this process dies.
type fence struct{ job windows.Handle }

// shell writes the command line itself, because cmd does not read the usual quoting.
func shell(command string) *exec.Cmd {
	program := exec.Command(cmp.Or(os.Getenv("ComSpec"), "cmd.exe"))
	program.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /d /s /c "` + command + `"`}
	return program
}

// neverRan knows cmd's status for a command that cannot be found.
func neverRan(status int) bool { return status == 9009 }

// startFenced keeps the program suspended until it is in the job, so that no child is born outside.
func startFenced(program *exec.Cmd) (*fence, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	f := &fence{job}
	program.SysProcAttr = cmp.Or(program.SysProcAttr, &syscall.SysProcAttr{})
	program.SysProcAttr.CreationFlags = windows.CREATE_SUSPENDED | windows.CREATE_NO_WINDOW
	if err := program.Start(); err != nil {
		f.kill()
		return nil, err
	}
	if err := f.admit(uint32(program.Process.Pid)); err != nil {
		_ = program.Process.Kill() // It never ran.
		_ = program.Wait()
		f.kill()
		return nil, err
	}
	return f, nil
}

func (f *fence) admit(pid uint32) error {
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err := windows.SetInformationJobObject(f.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		return err
	}
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, pid)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(process)
	if err := windows.AssignProcessToJobObject(f.job, process); err != nil {
		return err
	}
	return resume(pid)
}

// resume finds the one thread of a suspended process, whose handle os/exec does not keep.
func resume(pid uint32) error {
	threads, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(threads)
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	err = windows.Thread32First(threads, &entry)
	for err == nil && entry.OwnerProcessID != pid {
		err = windows.Thread32Next(threads, &entry)
	}
	if err != nil {
		return err
	}
	thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
	if err != nil {
		return err
	}
	defer windows.CloseHandle(thread)
	_, err = windows.ResumeThread(thread)
	return err
}

// kill ignores errors: closing the job ends it too.
func (f *fence) kill() {
	_ = windows.TerminateJobObject(f.job, 1)
	_ = windows.CloseHandle(f.job)
}
